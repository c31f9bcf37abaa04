package pimap.importer.iflw.step;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pimap.importer.iflw.bpmn.Shape;
import pimap.importer.iflw.channel.Calls;
import pimap.importer.iflw.option.Options;
import pimap.importer.xml.Tag;

/// Each of Cloud Integration's steps, and what it becomes. The manual's table is made of this.
///
/// @param kinds SAP's `cname`s
/// @param becomes the elements, separated by blanks; empty if the step is not supported
/// @param translator null for a step that shapes the flow, and for one that is not supported
public record StepKind(
    String title,
    List<String> kinds,
    String becomes,
    @Nullable Function<Options, List<Tag>> translator) {
  public static final List<StepKind> ALL =
      List.of(
          many(
              "Content Modifier", "Enricher", "set remove load-variable body", Modifier::translate),
          one("Groovy Script, JavaScript", "GroovyScript|JavaScript", "script", Programs::script),
          one("Message Mapping", "MessageMapping", "map", Programs::mapping),
          one("Operation Mapping", "OperationMapping", "map", Programs::mapping),
          one("XSLT Mapping", "XSLTMapping", "xslt", Programs::stylesheet),
          one("XML Validator", "XmlValidator", "validate", Programs::validator),
          one("Filter", "Filter", "filter", Converters::filter),
          one("XML Modifier", "XmlModifier", "clean-xml", Converters::modifier),
          one("CSV to XML Converter", "CsvToXmlConverter", "convert", Converters::csvToXml),
          one("XML to CSV Converter", "XmlToCsvConverter", "convert", Converters::xmlToCsv),
          one("JSON to XML Converter", "JsonToXmlConverter", "convert", Converters::jsonToXml),
          one("XML to JSON Converter", "XmlToJsonConverter", "convert", Converters::xmlToJson),
          one(
              "Base64 Encoder",
              "Base64 Encode",
              "encode",
              options -> Converters.encoding("encode", "as", "base64", options)),
          one(
              "Base64 Decoder",
              "Base64 Decode",
              "decode",
              options -> Converters.encoding("decode", "from", "base64", options)),
          one(
              "GZIP Compression",
              "GZIP Compress",
              "encode",
              options -> Converters.encoding("encode", "as", "gzip", options)),
          one(
              "GZIP Decompression",
              "GZIP Decompress",
              "decode",
              options -> Converters.encoding("decode", "from", "gzip", options)),
          one(
              "ZIP Compression",
              "ZIP Compress",
              "encode",
              options -> Converters.encoding("encode", "as", "zip", options)),
          one(
              "ZIP Decompression",
              "ZIP Decompress",
              "decode",
              options -> Converters.encoding("decode", "from", "zip", options)),
          one(
              "MIME Multipart Encoder",
              "MIME Multipart Message Encode",
              "mime-encode",
              Wrappers::mimeEncoder),
          one(
              "MIME Multipart Decoder",
              "MIME Multipart Message Decode",
              "mime-decode",
              Wrappers::mimeDecoder),
          one("PGP Encryptor", "PgpEncrypt", "pgp-encrypt", Wrappers::pgpEncryptor),
          one("PGP Decryptor", "PgpDecrypt", "pgp-decrypt", Wrappers::pgpDecryptor),
          many("Request Reply", "ExternalCall", "call", options -> Calls.of(options, true)),
          many("Send", "Send", "call to", options -> Calls.of(options, false)),
          one(
              "Content Enricher",
              "contentEnricherWithLookup",
              "enrich",
              options -> Blocks.enrich(options).addAll(Calls.of(options, true))),
          many("Poll Enrich", "PollEnrich", "poll-enrich", Calls::poll),
          one("Data Store Write", "put", "store-put", Stores::put),
          one("Data Store Get", "get", "store-get", Stores::get),
          one("Data Store Select", "select", "store-select", Stores::select),
          one("Data Store Delete", "delete", "store-delete", Stores::delete),
          many("Write Variables", "Variables", "save-variable", Stores::variables),
          one(
              "Persist",
              "Persist",
              "persist",
              options -> {
                options.pass("stepid enableEncrypt");
                return new Tag("persist");
              }),
          one("Aggregator", "Aggregator", "collect", Blocks::collect),
          shaping("Router", "ExclusiveGateway", "route"),
          shaping(
              "General, Iterating, IDoc and Zip Splitter",
              "GeneralSplitter|Camel|IDoc|ZipSplitter",
              "split"),
          shaping(
              "Parallel and Sequential Multicast", "Multicast|SequentialMulticast", "multicast"),
          shaping("Gather, Join", "Gather|Join", "split multicast"),
          shaping("Process Call", "NonLoopingProcess", "run"),
          shaping("Looping Process Call", "LoopingProcess", "loop"),
          shaping("Idempotent Process Call", "IdempotentProcessCall", "once"),
          shaping("Exception Subprocess", "ErrorEventSubProcessTemplate", "on-error"),
          shaping("Timer", "intermediatetimer", "timer"),
          shaping("End Message", "EndEvent", "call to"),
          shaping("Error End", "ErrorEndEvent", "fail"),
          shaping("Escalation End", "EscalationEndEvent", "fail log"),
          shaping("Terminate Message", "TerminateEndEvent", "drop"),
          lacking(
              "EDI Splitter, Converters, Extractor and Validator",
              "EDISplitter|EDItoXMLConverter|XMLtoEDIConverter|EDIExtractor|EDIValidator"),
          lacking(
              "PKCS#7, Simple and XML Signers, Verifiers and Encryptors",
              "PKCS#7|SignMessage|VerifySign|SimpleSignMessage|XMLDigitalSignMessage|XMLDigitalVerifySign|Encrypt|Decrypt"),
          lacking("Message Digest", "MessageDigest"),
          lacking("Tar Splitter", "TarSplitter"),
          lacking("ID Mapping", "IDMapper"));

  public static boolean isSupported(Shape step) {
    return of(step).filter(kind -> !kind.becomes.isEmpty()).isPresent();
  }

  /// Translates a step that has one way in and one way out, or refuses it.
  public static List<Tag> translate(Options options) {
    return of(options.shape())
        .map(StepKind::translator)
        .map(translator -> translator.apply(options))
        .orElseGet(() -> {
          String kind = options.shape().kind();
          options.refuseAll(
              isSupported(options.shape())
                  ? "a " + kind + " that ends no splitter or multicast of its process"
                  : "the step " + kind);
          return List.of();
        });
  }

  private static Optional<StepKind> of(Shape step) {
    return ALL.stream().filter(kind -> kind.kinds.contains(step.kind())).findFirst();
  }

  private static StepKind many(
      String title,
      String kinds,
      String becomes,
      @Nullable Function<Options, List<Tag>> translator) {
    return new StepKind(title, List.of(kinds.split("\\|")), becomes, translator);
  }

  private static StepKind one(
      String title, String kinds, String becomes, Function<Options, Tag> translator) {
    return many(title, kinds, becomes, translator.andThen(List::of));
  }

  private static StepKind shaping(String title, String kinds, String becomes) {
    return many(title, kinds, becomes, null);
  }

  private static StepKind lacking(String title, String kinds) {
    return shaping(title, kinds, "");
  }
}
