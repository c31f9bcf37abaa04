package pimap.flow.step.stored;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
import pimap.flow.message.Body;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.flow.step.XmlBodies;
import pimap.flow.store.Entries;
import pimap.flow.template.Escape;
import pimap.flow.template.Template;
import pimap.mapping.format.Limits;
import pimap.mapping.format.XmlInput;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Hints;

/// `<store-select>`.
@AutoService(StepType.class)
public final class StoreSelectStep extends BuiltInStep<StoreSelectStep.Descriptor> {
  /// Other runs may be taking the oldest entries at this moment.
  private static final int SPARE_IDS = 1_000;

  /// The element as it is written.
  @XmlRootElement(name = "store-select-step")
  @XmlType(name = "")
  public static final class Descriptor extends DataStore.Element {
    @XmlAttribute String max = "1";
    @XmlAttribute boolean delete;
  }

  public StoreSelectStep() {
    super("store-select", Descriptor.class);
  }

  @Override
  public Step create(Descriptor select, LoadContext context) {
    var store = new DataStore(select, context);
    Limits limits = context.settings().limits();
    Template max = select.template(select.max);
    return Step.of(exchange -> {
      String most =
          exchange.message().header("SapDataStoreMaxResults").orElse(max.render(exchange)).strip();
      if (!most.matches("\\d{1,9}")) {
        throw new DataException(
            select.location(), "max is " + Hints.quote(most) + ", not a whole number");
      }
      Entries entries = store.entries(exchange);
      Body selected =
          Body.writtenBy(out -> write(entries, Integer.parseInt(most), select.delete, limits, out));
      exchange.message().setBody(selected.withCharset(UTF_8).withMediaType("application/xml"));
    });
  }

  private static void write(
      Entries entries, int most, boolean deletes, Limits limits, OutputStream out)
      throws IOException {
    out.write("<messages>".getBytes(UTF_8));
    Iterator<String> ids = entries.oldestIds((long) most + SPARE_IDS).iterator();
    for (int count = 0; count < most && ids.hasNext(); ) {
      String id = ids.next();
      Entries.Entry entry = deletes && !entries.tryLock(id) ? null : entries.get(id).orElse(null);
      if (entry != null) {
        Body body = entry.message().unpack().body().named("the entry " + Hints.quote(id));
        // Markup that is not whole would end this entry early, or make others up.
        try (var xml = new XmlInput(XmlBodies.underOneRoot(body), limits)) {
          xml.nextTag();
          xml.skipElement();
          xml.nextTag();
        }
        out.write(("<message id=\"" + Escape.XML.apply(id) + "\">").getBytes(UTF_8));
        XmlBodies.withoutDeclaration(body).writeTo(out);
        out.write("</message>".getBytes(UTF_8));
        if (deletes) {
          entries.consume(id);
        }
        count++;
      }
    }
    out.write("</messages>".getBytes(UTF_8));
  }
}
