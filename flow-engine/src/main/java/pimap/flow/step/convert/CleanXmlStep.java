package pimap.flow.step.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import pimap.flow.message.Body;
import pimap.flow.message.BodyWriter;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepDescriptor;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.flow.step.XmlBodies;

/// `<clean-xml>`, SAP's XML modifier. It works on text, since no parser would take its input.
@AutoService(StepType.class)
public final class CleanXmlStep extends BuiltInStep<CleanXmlStep.Descriptor> {
  /// The declaration and the DOCTYPE are looked for in this many characters.
  private static final int PIECE = 64 * 1024;

  private static final Pattern DECLARATION = Pattern.compile("^\uFEFF?<\\?xml\\s[^>]*\\?>");
  private static final Pattern EXTERNAL_DOCTYPE =
      Pattern.compile(
          "<!DOCTYPE\\s+\\S+\\s+(?:SYSTEM|PUBLIC)(?:\\s*(?:\"[^\"]*\"|'[^']*'))+\\s*(?:\\[.*?]\\s*)?>",
          Pattern.DOTALL);
  private static final Pattern INVALID =
      Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\uFFFE\\uFFFF]");

  /// The element as it is written.
  @XmlRootElement(name = "clean-xml-step")
  @XmlType(name = "")
  public static final class Descriptor extends StepDescriptor {
    @XmlAttribute String declaration = "keep";
    @XmlAttribute String doctype = "keep";

    @XmlAttribute(name = "invalid-characters")
    String invalid = "keep";
  }

  public CleanXmlStep() {
    super("clean-xml", Descriptor.class);
  }

  @Override
  public Step create(Descriptor clean, LoadContext context) {
    return Step.of(exchange -> {
      Body body = exchange.message().body();
      // With no declaration, only UTF-8 can be read again.
      Charset found = XmlBodies.encodingOf(body);
      Charset written = clean.declaration.equals("remove") ? UTF_8 : found;
      Body text = body.withCharset(found);
      var out = new BodyWriter();
      try (Reader reader = text.reader();
          var writer = new OutputStreamWriter(out, written)) {
        clean(reader, writer, clean);
      } catch (CharacterCodingException e) {
        throw text.notText(e);
      }
      exchange
          .message()
          .setBody(
              out.toBody().named(body.name()).withMediaType(body.mediaType()).withCharset(written));
    });
  }

  private static void clean(Reader reader, Writer writer, Descriptor clean) throws IOException {
    var buffer = new char[PIECE];
    boolean isFirst = true;
    for (int count; (count = IOUtils.read(reader, buffer)) > 0; isFirst = false) {
      String piece = new String(buffer, 0, count);
      if (isFirst && clean.declaration.equals("remove")) {
        piece = DECLARATION.matcher(piece).replaceFirst("");
      }
      if (isFirst && clean.doctype.equals("remove")) {
        piece = EXTERNAL_DOCTYPE.matcher(piece).replaceFirst("");
      }
      writer.write(
          clean.invalid.equals("keep")
              ? piece
              : INVALID.matcher(piece).replaceAll(clean.invalid.equals("remove") ? "" : "#"));
    }
  }
}
