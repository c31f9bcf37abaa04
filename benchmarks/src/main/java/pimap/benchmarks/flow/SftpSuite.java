package pimap.benchmarks.flow;

import com.google.auto.service.AutoService;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import pimap.benchmarks.Bench;
import pimap.benchmarks.Suite;
import pimap.benchmarks.peers.PlainSftp;
import pimap.testing.Relay;
import pimap.testing.SftpServer;

/// One file for each order, to MINA's server behind a slow network.
@AutoService(Suite.class)
public final class SftpSuite implements Suite {
  private static final Duration ROUND_TRIP = Duration.ofMillis(20);

  @Override
  public String name() {
    return "sftp";
  }

  @Override
  public void run(Bench bench) throws Exception {
    var race = new FileRace(bench, "to SFTP with a 20 ms round trip", 500);
    List<Path> flows = Projects.exampleFlows(bench, "split-orders-direct");
    try (var server = new SftpServer(race.outboxes);
        var relay = new Relay(server.port(), ROUND_TRIP)) {
      Path hosts =
          Files.writeString(
              bench.scratch().resolve("known_hosts"), server.knownHostsLine(relay.port()));
      String address = "sftp://" + SftpServer.USER + "@127.0.0.1:" + relay.port() + "/";
      race.add(
          "pimap run, durable",
          outbox ->
              race.pimap(flows, address + outbox.getFileName())
                  .with("--set", "outbox.credential=partner")
                  .with("--set", "credential.partner.password=" + SftpServer.PASSWORD)
                  .with("--set", "credential.partner.known-hosts=" + hosts));
      race.add(
          "one connection, file after file",
          outbox ->
              bench.java(
                  List.of(),
                  "aalto|stax2|sshd|slf4j",
                  PlainSftp.class,
                  race.input,
                  relay.port(),
                  hosts,
                  "/" + outbox.getFileName()));
      race.run();
    }
  }
}
