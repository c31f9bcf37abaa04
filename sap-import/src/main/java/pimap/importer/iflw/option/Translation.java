package pimap.importer.iflw.option;

import java.io.IOException;
import java.io.StringReader;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import pimap.importer.draft.Draft;
import pimap.importer.draft.Outcome;
import pimap.importer.export.Artifact;
import pimap.importer.iflw.bpmn.Diagram;
import pimap.importer.iflw.bpmn.Shape;
import pimap.importer.mapping.MappingImports;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Location;

/// What all parts of one `.iflw` file share while it is translated.
public final class Translation {
  /// The first words of pimap's own settings, which an export must not be able to set.
  private static final Pattern RESERVED =
      Pattern.compile("(?i)credential|user|store|limit|loopback|server|lookup|oauth|tls|retention");

  private final Diagram diagram;
  private final String name;
  private final Outcome outcome;
  private final Parameters parameters;
  private final Credentials credentials;
  private final Resources resources;
  private final Set<String> addresses;

  /// The project that the flow becomes a part of.
  ///
  /// @param addresses those at which its flows listen
  public record Surroundings(Draft draft, MappingImports mappings, Set<String> addresses) {}

  /// @param name that of its descriptor
  /// @throws DataException if its parameters cannot be read
  public Translation(
      Diagram diagram, String name, Surroundings project, Artifact artifact, Outcome outcome) {
    Draft draft = project.draft();
    addresses = project.addresses();
    this.diagram = diagram;
    this.name = name;
    this.outcome = outcome;
    String group = name.replaceAll("\\W+", "_") + (RESERVED.matcher(name).matches() ? "_." : ".");
    boolean isAlone = draft.isOnly(artifact) && artifact.files("iflw").size() == 1;
    parameters =
        new Parameters(parametersOf(artifact), draft.settings(), isAlone ? "" : group, outcome);
    credentials = new Credentials(parameters);
    resources = new Resources(draft, project.mappings(), artifact, outcome, credentials);
  }

  public Diagram diagram() {
    return diagram;
  }

  public String name() {
    return name;
  }

  public Outcome outcome() {
    return outcome;
  }

  public Parameters parameters() {
    return parameters;
  }

  public Credentials credentials() {
    return credentials;
  }

  public Resources resources() {
    return resources;
  }

  /// False if another flow of the project listens there.
  public boolean claims(String address) {
    return addresses.add(address);
  }

  public Options optionsOf(Shape step) {
    return new Options(step, step.name(), this);
  }

  /// One of the options of the whole flow.
  public String flowWide(String key) {
    return parameters.fixed(diagram.flowWide().property(key)).strip();
  }

  private static Properties parametersOf(Artifact artifact) {
    var values = new Properties();
    artifact
        .find("parameters.prop")
        .ifPresent(file -> {
          try {
            values.load(new StringReader(file.text().replaceFirst("^\uFEFF", "")));
          } catch (IOException | IllegalArgumentException e) {
            throw new DataException(
                new Location(file.source(), 0),
                file.name() + " cannot be read: " + e.getMessage(),
                e);
          }
        });
    return values;
  }
}
