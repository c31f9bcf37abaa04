package pimap.adapters.odata;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pimap.adapters.http.Urls;
import pimap.flow.message.Scope;
import pimap.mapping.format.WebText;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Location;

/// The part of an OData URL after the service's root.
final class Options {
  /// One message's URL, encoded.
  ///
  /// @param options without `$top` and `$skip`, which paging sets
  record Rendered(String path, String options, long top, long skip, String forMetadata) {
    static final long ALL = Long.MAX_VALUE;

    String withRange(long from, long count) {
      return Stream.of(
              options,
              skip + from > 0 ? "$skip=" + (skip + from) : "",
              count != ALL ? "$top=" + count : "")
          .filter(option -> !option.isEmpty())
          .collect(Collectors.joining("&"));
    }
  }

  private final Location location;
  private final ODataText path;
  private final Map<String, ODataText> named = new LinkedHashMap<>();
  private final ODataText others;
  private final ODataText forMetadata;

  Options(ODataReceiverDescriptor odata, boolean trustsValues) {
    location = odata.location();
    path = new ODataText(odata.entity.replaceFirst("^/", ""), Urls::tidy, trustsValues, location);
    // In a query, + would be read as a blank.
    others =
        new ODataText(
            odata.query, text -> Urls.tidy(text).replace("+", "%2B"), trustsValues, location);
    forMetadata = new ODataText(odata.metadataQuery, Urls::tidy, trustsValues, location);
    BiConsumer<String, String> add =
        (name, text) ->
            named.put(name, new ODataText(text, WebText::percentEncoded, trustsValues, location));
    add.accept("$filter", odata.filter);
    add.accept("$select", odata.select.replaceAll("\\s*,\\s*", ","));
    add.accept("$expand", odata.expand);
    add.accept("$orderby", odata.orderBy);
    add.accept("$top", odata.top);
    add.accept("$skip", odata.skip);
  }

  Rendered render(Scope scope) throws IOException {
    var all = new ArrayList<String>();
    for (var option : named.entrySet()) {
      String value = option.getValue().render(scope);
      if (!value.isEmpty()) {
        all.add(option.getKey() + "=" + value);
      }
    }
    all.addAll(List.of(others.render(scope).replaceFirst("^\\?", "").split("&", -1)));
    long top = takeNumber(all, "$top=").orElse(Rendered.ALL);
    long skip = takeNumber(all, "$skip=").orElse(0L);
    all.removeIf(String::isEmpty);
    return new Rendered(
        path.render(scope), String.join("&", all), top, skip, forMetadata.render(scope));
  }

  private Optional<Long> takeNumber(List<String> options, String start) {
    Optional<String> value =
        options.stream()
            .filter(option -> option.startsWith(start))
            .map(option -> option.substring(start.length()))
            .findFirst();
    options.removeIf(option -> option.startsWith(start));
    if (value.isPresent() && !value.get().matches("\\d{1,18}")) {
      throw new DataException(location, start + value.get() + " is not a whole number");
    }
    return value.map(Long::valueOf);
  }
}
