package pimap.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import pimap.mapping.descriptor.Settings;
import pimap.mapping.problem.DescriptorException;
import pimap.mapping.problem.Location;

/// `PROJECT`, `--data`, `--set` and `--env`, as a picocli mixin.
public final class ProjectOptions {
  @Parameters(
      index = "0",
      paramLabel = "PROJECT",
      description = "A folder with pimap.properties and flows/.")
  Path folder = Path.of("");

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "Holds the store. The default is PROJECT/.pimap.")
  @Nullable Path data;

  @Mixin SettingsOptions settingsOptions = new SettingsOptions();

  public Path folder() {
    return folder;
  }

  public Settings settings(Terminal terminal) {
    return settingsOptions.settings(folder, terminal);
  }

  /// What another command needs to find the same store. `--set` may hold secrets, and is left out.
  String asArguments() {
    return folder
        + (data == null ? "" : " --data " + data)
        + (settingsOptions.env == null ? "" : " --env " + settingsOptions.env);
  }

  /// @throws DescriptorException if `--env` is given without `--data`
  public Path dataFolder() {
    if (data == null && settingsOptions.env != null) {
      throw new DescriptorException(
          new Location("--env " + settingsOptions.env, 0),
          "name this environment's store with --data DIR, so that it shares no messages with another");
    }
    return data != null ? data : folder.resolve(".pimap");
  }
}
