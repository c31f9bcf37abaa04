package pimap.flow.step.map;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;

/// `<map>`: runs a mapping of any kind.
@AutoService(StepType.class)
public final class MapStep extends BuiltInStep<MapStep.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "map-step")
  @XmlType(name = "")
  public static final class Descriptor extends MappingElement {}

  public MapStep() {
    super("map", Descriptor.class);
  }

  @Override
  public Step create(Descriptor map, LoadContext context) {
    return map.compile(context);
  }
}
