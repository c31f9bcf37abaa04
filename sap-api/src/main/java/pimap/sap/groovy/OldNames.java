package pimap.sap.groovy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.codehaus.groovy.ast.ClassNode;
import org.codehaus.groovy.control.ClassNodeResolver;
import org.codehaus.groovy.control.CompilationUnit;
import org.jspecify.annotations.Nullable;
import pimap.mapping.problem.DescriptorException;
import pimap.mapping.problem.Location;
import pimap.mapping.udf.SourceText;

/// Finds classes under the names that they had on a tenant, imported or not.
final class OldNames extends ClassNodeResolver {
  private static final Pattern MOVED_TO_XML =
      Pattern.compile(
          "^groovy\\.util\\.(?=XmlSlurper$|XmlParser$|XmlNodePrinter$|slurpersupport\\.)");
  private static final Pattern MOVED_TO_JAKARTA =
      Pattern.compile("^javax\\.(?=activation\\.|mail\\.|xml\\.bind\\.|ws\\.rs\\.)");

  /// Scripts that import this are written for a tenant's current Groovy.
  static final String CURRENT_MESSAGE = "com.sap.it.script.v2.api.Message";

  private static final Map<String, String> RENAMED =
      Map.of(
          CURRENT_MESSAGE,
          "com.sap.gateway.ip.core.customdev.util.Message",
          "org.apache.camel.impl.DefaultAttachment",
          "com.sap.gateway.ip.core.customdev.util.AttachmentWrapper",
          "org.apache.camel.converter.stream.InputStreamCache",
          "java.io.ByteArrayInputStream",
          "groovy.xml.QName",
          "groovy.namespace.QName");

  /// The package under which a script names the scripts beside it.
  private static final String SIBLINGS = "src.main.resources.script.";

  /// Annotations that make the compiler run the user's code, which importing and checking must not.
  private static final Set<String> RUNS_CODE =
      Set.of("groovy.transform.ASTTest", "groovy.transform.builder.Builder");

  /// They make any annotation run code. Groovy's own, such as `@Field`, are made with them too.
  private static final Set<String> MAKES_TRANSFORMS =
      Set.of(
          "groovy.transform.AnnotationCollector",
          "org.codehaus.groovy.transform.GroovyASTTransformationClass");

  /// The type checker can run the user's code too, and scripts work without it.
  private static final Set<String> IGNORED =
      Set.of("groovy.transform.CompileStatic", "groovy.transform.TypeChecked");

  private final Path script;
  private final Set<String> inspected = new HashSet<>();

  /// An annotation can be annotated with itself, as `@Documented` is.
  private final Set<String> beingExamined = new HashSet<>();

  OldNames(Path script) {
    this.script = script;
  }

  @Override
  public @Nullable LookupResult findClassNode(String name, CompilationUnit unit) {
    if (name.startsWith(SIBLINGS)) {
      Path sibling =
          script.resolveSibling(name.substring(SIBLINGS.length()).replace('.', '/') + ".groovy");
      return Files.isRegularFile(sibling)
          ? new LookupResult(
              unit.addSource(Location.nameOf(sibling), OldSyntax.repair(SourceText.read(sibling))),
              null)
          : null;
    }
    LookupResult found = super.findClassNode(currentName(name), unit);
    if (found == null || !found.isClassNode() || !beingExamined.add(name)) {
      return found;
    }
    boolean runsCode = runsCode(found.getClassNode());
    beingExamined.remove(name);
    if (runsCode) {
      throw new DescriptorException(
          Location.of(script, 0),
          "@" + name + " runs code while the script is compiled; remove it");
    }
    return found;
  }

  private boolean runsCode(ClassNode type) {
    return RUNS_CODE.contains(type.getName())
        || (type.isAnnotationDefinition()
            && !type.getName().startsWith("groovy.")
            // Reading an annotation's annotations comes back here, and some annotate themselves.
            && inspected.add(type.getName())
            && type.getAnnotations().stream()
                .anyMatch(meta -> MAKES_TRANSFORMS.contains(meta.getClassNode().getName())));
  }

  private static String currentName(String name) {
    if (IGNORED.contains(name)) {
      return Ignored.class.getName();
    }
    if (RENAMED.containsKey(name)) {
      return RENAMED.get(name);
    }
    return MOVED_TO_JAKARTA
        .matcher(MOVED_TO_XML.matcher(name).replaceFirst("groovy.xml."))
        .replaceFirst("jakarta.");
  }
}
