package pimap.mapping.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import pimap.mapping.format.Input;
import pimap.mapping.format.XmlOutput;
import pimap.mapping.spi.MappingProgram;
import pimap.mapping.spi.MessageSink;
import pimap.mapping.spi.MessageType;
import pimap.mapping.spi.RunContext;
import pimap.mapping.tape.Envelope;
import pimap.udf.DynamicConfiguration;

/// Writes all that a program makes to one stream: in SAP's `Messages` envelope if it is a
/// multi-mapping, and else as it is.
public final class SingleDocument implements MessageSink {
  private final OutputStream out;
  private final boolean hasEnvelope;
  private final int typeCount;
  private int openHolder;

  private SingleDocument(MappingProgram program, OutputStream out) {
    this.out = out;
    hasEnvelope = program.isMulti();
    typeCount = Math.max(1, program.targets().size());
  }

  public static void run(MappingProgram program, Input input, RunContext context, OutputStream out)
      throws IOException {
    var document = new SingleDocument(program, out);
    if (document.hasEnvelope) {
      document.write(
          XmlOutput.DECLARATION
              + "<m:"
              + Envelope.ROOT
              + " xmlns:m=\""
              + Envelope.NAMESPACE
              + "\">");
    }
    program.run(input, context, document);
    if (document.hasEnvelope) {
      document.moveTo(document.typeCount);
      document.write("</m:" + Envelope.holder(document.openHolder) + "></m:" + Envelope.ROOT + ">");
    }
  }

  @Override
  public OutputStream begin(MessageType type) throws IOException {
    if (hasEnvelope) {
      moveTo(type.position());
    }
    return out;
  }

  @Override
  public void end(DynamicConfiguration dynamicConfiguration) {}

  @Override
  public boolean wantsStandaloneDocuments() {
    return !hasEnvelope;
  }

  private void moveTo(int position) throws IOException {
    while (openHolder < position) {
      if (openHolder > 0) {
        write("</m:" + Envelope.holder(openHolder) + ">");
      }
      write("<m:" + Envelope.holder(++openHolder) + ">");
    }
  }

  private void write(String markup) throws IOException {
    out.write(markup.getBytes(UTF_8));
  }
}
