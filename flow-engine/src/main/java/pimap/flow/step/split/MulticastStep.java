package pimap.flow.step.split;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAnyElement;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.util.ArrayList;
import java.util.List;
import pimap.flow.message.Message;
import pimap.flow.spi.Block;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepDescriptor;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.flow.step.gather.Gathering;

/// `<multicast>`. With `gather=` it is also SAP's join.
@AutoService(StepType.class)
public final class MulticastStep extends BuiltInStep<MulticastStep.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "multicast-step")
  @XmlType(name = "")
  public static final class Descriptor extends PartOptions {
    @XmlElement(name = "branch")
    List<Branch> branches = new ArrayList<>();
  }

  @XmlType(name = "")
  static final class Branch extends StepDescriptor {
    @XmlAnyElement(lax = true)
    List<Object> steps = new ArrayList<>();
  }

  public MulticastStep() {
    super("multicast", Descriptor.class);
  }

  @Override
  public Step create(Descriptor multicast, LoadContext context) {
    multicast.adaptTo(context);
    List<Block> branches = new ArrayList<>();
    for (Branch branch : multicast.branches) {
      branches.add(
          context.block(branch.label().orElse("branch " + (branches.size() + 1)), branch.steps));
    }
    Gathering.Factory gather = multicast.gather(context, false);
    boolean followsSap = context.followsSap();
    Step.Action action =
        whole -> {
          try (var parts =
              new Parts(whole, multicast, gather == null ? null : gather.start(), followsSap)) {
            for (Block branch : branches) {
              parts.run(whole.message().copy(), false, branch);
            }
            parts.finish();
            if (gather != null) {
              parts.putGatheredIntoWhole();
            } else if (followsSap && parts.last() instanceof Message last) {
              whole.message().replaceWith(last);
            }
          }
        };
    return Step.of(followsSap ? action : exchange -> exchange.allOrNothing(action));
  }
}
