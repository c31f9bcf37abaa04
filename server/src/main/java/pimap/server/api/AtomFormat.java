package pimap.server.api;

import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pimap.flow.message.Body;
import pimap.flow.template.Escape;
import pimap.inbound.Refusal;
import pimap.mapping.format.XmlOutput;

/// OData V2's Atom.
record AtomFormat(String root) implements Format {
  private static final String ODATA = "http://schemas.microsoft.com/ado/2007/08/dataservices";
  private static final String METADATA = ODATA + "/metadata";
  private static final String DECLARATION = XmlOutput.DECLARATION + "\n";

  @Override
  public Body feed(Feed feed, Shape shape) throws IOException {
    var xml = new StringBuilder(DECLARATION);
    feed(feed, shape, namespaces(), xml);
    return Body.of(xml.toString()).withMediaType("application/atom+xml");
  }

  @Override
  public Body entry(Entity entity, Shape shape) throws IOException {
    var xml = new StringBuilder(DECLARATION);
    entry(entity, shape, namespaces(), xml);
    return Body.of(xml.toString()).withMediaType("application/atom+xml");
  }

  @Override
  public Body error(Refusal refusal) {
    String error =
        markup(
            "<error xmlns='%s'><code>%s</code><message xml:lang='en'>%s</message></error>",
            METADATA, refusal.status(), refusal.printableText());
    return Body.of(DECLARATION + error).withMediaType("application/xml");
  }

  private String namespaces() {
    return markup(
        " xmlns='http://www.w3.org/2005/Atom' xmlns:m='%s' xmlns:d='%s' xml:base='%s'",
        METADATA, ODATA, root);
  }

  private void feed(Feed feed, Shape shape, String attributes, StringBuilder xml)
      throws IOException {
    xml.append("<feed").append(attributes).append('>').append(head(feed.set(), feed.set()));
    xml.append(
        markup("<author><name/></author><link href='%1$s' rel='self' title='%1$s'/>", feed.set()));
    if (feed.count() != null) {
      xml.append(markup("<m:count>%s</m:count>", feed.count()));
    }
    for (Entity entity : feed.entities()) {
      entry(entity, shape, "", xml);
    }
    if (feed.next() != null) {
      xml.append(markup("<link href='%s' rel='next'/>", feed.next()));
    }
    xml.append("</feed>");
  }

  private String head(String path, String title) {
    return markup(
        "<id>%s</id><title type='text'>%s</title><updated>%s</updated>",
        root + path, title, Instant.now());
  }

  private void entry(Entity entity, Shape shape, String attributes, StringBuilder xml)
      throws IOException {
    xml.append("<entry").append(attributes).append('>').append(head(entity.path(), entity.set()));
    xml.append(markup("<category term='%s' scheme='%s/scheme'/>", entity.qualifiedType(), ODATA));
    xml.append(markup("<link href='%s' rel='edit' title='%s'/>", entity.path(), entity.type()));
    for (Map.Entry<String, Entity.Link> link : entity.links().entrySet()) {
      if (shape.shows(link.getKey())) {
        link(entity, link.getKey(), link.getValue(), shape, xml);
      }
    }
    var properties = new StringBuilder("<m:properties>");
    entity
        .properties()
        .forEach(
            (name, value) -> properties.append(shape.shows(name) ? property(name, value) : ""));
    properties.append("</m:properties>");
    if (entity.mediaType() == null) {
      xml.append("<content type=\"application/xml\">").append(properties).append("</content>");
    } else {
      xml.append(markup("<content type='%s' src='%s/$value'/>", entity.mediaType(), entity.path()))
          .append(properties);
    }
    xml.append("</entry>");
  }

  private void link(Entity entity, String name, Entity.Link link, Shape shape, StringBuilder xml)
      throws IOException {
    xml.append(
        markup(
            "<link href='%1$s/%2$s' rel='%3$s/related/%2$s' title='%2$s' type='application/atom+xml;type=%4$s'>",
            entity.path(), name, ODATA, link.isMany() ? "feed" : "entry"));
    if (shape.expanded().contains(name)) {
      xml.append("<m:inline>");
      List<Entity> entities = link.source().read();
      if (link.isMany()) {
        feed(new Feed(entity.path() + "/" + name, entities), Shape.PLAIN, "", xml);
      } else if (!entities.isEmpty()) {
        entry(entities.getFirst(), Shape.PLAIN, "", xml);
      }
      xml.append("</m:inline>");
    }
    xml.append("</link>");
  }

  private static String property(Object name, @Nullable Object value) {
    return switch (value) {
      case null -> markup("<d:%s m:null='true'/>", name);
      case Instant time ->
          property(
              name, DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time.atOffset(ZoneOffset.UTC)));
      case Map<?, ?> parts ->
          parts.entrySet().stream()
              .map(part -> property(part.getKey(), part.getValue()))
              .collect(Collectors.joining("", "<d:" + name + ">", "</d:" + name + ">"));
      default -> markup("<d:%1$s>%2$s</d:%1$s>", name, value);
    };
  }

  /// A name or a key may hold a character that XML cannot, which must not spoil the page.
  private static String markup(String pattern, Object... values) {
    Object[] escaped =
        Stream.of(values)
            .map(value -> Escape.XML.apply(Refusal.printable(value.toString())))
            .toArray();
    return pattern.replace('\'', '"').formatted(escaped);
  }
}
