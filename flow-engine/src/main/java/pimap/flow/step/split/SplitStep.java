package pimap.flow.step.split;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAnyElement;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pimap.flow.spi.Block;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.flow.step.Choices;
import pimap.flow.step.Unpacker;
import pimap.flow.step.split.XmlSplitter.Keep;
import pimap.flow.step.xpath.XPath;
import pimap.mapping.convert.XmlNames;
import pimap.mapping.descriptor.Settings;
import pimap.mapping.format.Limits;
import pimap.mapping.problem.DescriptorException;
import pimap.mapping.text.TextInput;

/// `<split>`
@AutoService(StepType.class)
public final class SplitStep extends BuiltInStep<SplitStep.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "split-step")
  @XmlType(name = "")
  public static final class Descriptor extends PartOptions {
    @XmlAttribute @Nullable String xpath;
    @XmlAttribute @Nullable String token;
    @XmlAttribute @Nullable String json;
    @XmlAttribute boolean lines;
    @XmlAttribute boolean idoc;
    @XmlAttribute boolean zip;
    @XmlAttribute String group = "1";
    @XmlAttribute @Nullable String keep;
    @XmlAttribute @Nullable String encoding;
    @XmlAttribute boolean streaming = true;

    @XmlAnyElement(lax = true)
    List<Object> steps = new ArrayList<>();
  }

  public SplitStep() {
    super("split", Descriptor.class);
  }

  @Override
  public Step create(Descriptor split, LoadContext context) {
    split.adaptTo(context);
    Block steps = context.block("each part", split.steps);
    if (!split.group.contains("${") && !Split.isGroupSize(split.group)) {
      context.problems().error(split.location(), "group must be a number from 1, or a ${…}");
    }
    Choices.Choice by =
        new Choices()
            .or("xpath", split.xpath)
            .or("token", split.token)
            .or("lines", split.lines)
            .or("idoc", split.idoc)
            .or("json", split.json)
            .or("zip", split.zip)
            .one(split);
    context.describe(by.value().equals("true") ? by.name() : by.value());
    boolean followsSap = context.followsSap();
    return new Split(
        split,
        splitter(split, by, context),
        steps,
        split.gather(context, split.lines && !followsSap),
        followsSap);
  }

  private static Splitter splitter(Descriptor split, Choices.Choice by, LoadContext context) {
    Settings settings = context.settings();
    Limits limits = settings.limits();
    Keep keep = split.keep == null ? null : Keep.valueOf(split.keep.toUpperCase(Locale.ROOT));
    boolean keepsAny = keep != null && keep != Keep.NOTHING;
    if (keepsAny && (split.token != null || split.json != null || split.zip)) {
      throw new DescriptorException(
          split.location(), "a split by " + by.name() + " keeps nothing around its parts");
    }
    Charset charset = TextInput.charsetNamed(split.encoding, split.location());
    Keep around = Objects.requireNonNullElse(keep, Keep.EVERYTHING);
    return switch (by.name()) {
      case "xpath" -> new XmlSplitter(new XPath(by.value(), split, context), around, limits);
      case "idoc" -> new XmlSplitter(new XPath("//IDOC", split, context), around, limits);
      case "lines" -> new LineSplitter(null, keepsAny, charset, limits);
      case "token" -> byToken(by.value(), charset, limits);
      case "json" ->
          new JsonSplitter(
              Stream.of(by.value().split("/")).filter(name -> !name.isEmpty()).toList(), limits);
      default ->
          (scope, _, sink) ->
              new Unpacker(scope.message().body(), settings)
                  .unzip((name, content) -> sink.accept(new Splitter.Part(content, false, name)));
    };
  }

  private static Splitter byToken(String token, @Nullable Charset charset, Limits limits) {
    String name = token.replaceFirst("^<(.+)>$", "$1");
    return XmlNames.isValid(name.replaceFirst("(?<=.):", "_"))
        ? new TokenSplitter(name, charset, limits)
        : new LineSplitter(token, false, charset, limits);
  }
}
