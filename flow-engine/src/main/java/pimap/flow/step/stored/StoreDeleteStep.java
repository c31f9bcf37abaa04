package pimap.flow.step.stored;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.util.List;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;

/// `<store-delete>`.
@AutoService(StepType.class)
public final class StoreDeleteStep extends BuiltInStep<StoreDeleteStep.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "store-delete-step")
  @XmlType(name = "")
  public static final class Descriptor extends DataStore.Element {}

  public StoreDeleteStep() {
    super("store-delete", Descriptor.class);
  }

  @Override
  public Step create(Descriptor delete, LoadContext context) {
    var store = new DataStore(delete, context);
    return Step.of(exchange -> {
      List<String> ids = store.ids(exchange);
      boolean isBodyTheId = ids.isEmpty() && delete.id.isEmpty();
      (isBodyTheId ? List.of(exchange.message().body().text()) : ids)
          .forEach(store.entries(exchange)::delete);
    });
  }
}
