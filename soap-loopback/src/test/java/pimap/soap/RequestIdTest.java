package pimap.soap;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pimap.flow.testing.FlowTester;

/// The ids by which a service recognises a repeat.
class RequestIdTest {
  @Test
  void equalPartsOfNestedSplitsHaveTheirOwnIds(@TempDir Path project) throws IOException {
    var queries = new CopyOnWriteArrayList<String>();
    var partner =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
            0,
            "/",
            exchange -> {
              exchange.getRequestBody().readAllBytes();
              queries.add(exchange.getRequestURI().getQuery());
              exchange.sendResponseHeaders(202, -1);
              exchange.close();
            });
    partner.start();
    String steps =
        """
        <split xpath="/a/b">
          <split xpath="//c">
            <call><soap address="http://127.0.0.1:%d/in" sap-rm="true"/></call>
          </split>
        </split>
        """
            .formatted(partner.getAddress().getPort());
    try (FlowTester flows = FlowTester.ofSteps(project, steps)) {
      flows.call("<a><b><c>1</c></b><b><c>1</c></b></a>");
    } finally {
      partner.stop(0);
    }

    assertThat(queries).hasSize(2).doesNotHaveDuplicates();
  }
}
