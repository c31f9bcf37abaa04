package pimap.flow.step.stored;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.util.Map;
import pimap.flow.message.Message;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.flow.store.Entries;

/// `<store-get>`.
@AutoService(StepType.class)
public final class StoreGetStep extends BuiltInStep<StoreGetStep.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "store-get-step")
  @XmlType(name = "")
  public static final class Descriptor extends DataStore.Element {
    @XmlAttribute boolean delete;
    @XmlAttribute boolean required = true;
  }

  public StoreGetStep() {
    super("store-get", Descriptor.class);
  }

  @Override
  public Step create(Descriptor get, LoadContext context) {
    var store = new DataStore(get, context);
    return Step.of(exchange -> {
      Entries entries = store.entries(exchange);
      String id = store.id(exchange).orElse("");
      if (get.delete) {
        entries.lock(id);
      }
      Entries.Entry entry = entries.get(id).orElse(null);
      if (entry == null && get.required) {
        throw store.error(exchange, id, "does not exist");
      }
      Map<String, Object> headers = exchange.message().headers();
      headers.put("SAP_DatastoreEntryFound", entry != null);
      if (entry != null) {
        Message kept = entry.message().unpack();
        exchange.message().setBody(kept.body());
        headers.putAll(kept.headers());
        headers.put("SAP_DataStoreCreatedAt", entry.createdAt().toEpochMilli());
        headers.put("SAP_DataStoreExpiresAt", entry.expiresAt().toEpochMilli());
        if (get.delete) {
          entries.consume(id);
        }
      }
    });
  }
}
