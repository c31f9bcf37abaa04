package pimap.flow.step.stored;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import pimap.flow.message.Message;
import pimap.flow.spi.Durations;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.flow.store.Entries;

/// `<store-put>`.
@AutoService(StepType.class)
public final class StorePutStep extends BuiltInStep<StorePutStep.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "store-put-step")
  @XmlType(name = "")
  public static final class Descriptor extends DataStore.Element {
    @XmlAttribute boolean overwrite;
    @XmlAttribute @Nullable String expire;

    @XmlAttribute(name = "with-headers")
    boolean withHeaders;
  }

  public StorePutStep() {
    super("store-put", Descriptor.class);
  }

  @Override
  public Step create(Descriptor put, LoadContext context) {
    var store = new DataStore(put, context);
    Duration life = Durations.of(put.expire, Duration.ofDays(30));
    return Step.of(exchange -> {
      Entries entries = store.entries(exchange);
      String id = store.id(exchange).orElse(null);
      if (id == null) {
        id = exchange.requestId();
        exchange.message().headers().put(DataStore.ID_HEADER, id);
      } else if (!put.overwrite) {
        entries.lock(id);
        if (entries.get(id).isPresent()) {
          throw store.error(exchange, id, "exists; say overwrite=\"true\" to replace it");
        }
      }
      var kept = new Message(exchange.message().body());
      if (put.withHeaders) {
        kept.headers().putAll(exchange.message().headers());
        kept.headers().keySet().removeIf(name -> name.matches("(?i)(camel|sap_).*"));
      }
      entries.put(id, kept, life);
    });
  }
}
