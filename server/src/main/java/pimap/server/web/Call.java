package pimap.server.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import pimap.flow.message.Body;
import pimap.inbound.Refusal;
import pimap.mapping.format.WebText;
import pimap.server.security.User;

/// A request, and the ways to answer it.
///
/// @param baseUrl the application's address as callers see it, with no final slash
public record Call(HttpServletRequest request, HttpServletResponse response, String baseUrl) {
  /// Decoded, and without the context path.
  public String path() {
    return Objects.requireNonNullElse(request.getPathInfo(), "/");
  }

  public boolean isReading() {
    return request.getMethod().equals("GET") || request.getMethod().equals("HEAD");
  }

  public void requireReading() {
    if (!isReading()) {
      throw new Refusal(405, "Only GET is possible here.").with("Allow", "GET, HEAD");
    }
  }

  /// A parameter of the query or of a form, unless it is absent or blank.
  public Optional<String> parameter(String name) {
    return Optional.ofNullable(request.getParameter(name)).filter(value -> !value.isBlank());
  }

  /// A browser sends a remembered password along, whichever site makes it call.
  public void refuseOtherSites() {
    String site = request.getHeader("Sec-Fetch-Site");
    String origin = request.getHeader("Origin");
    boolean isOwn =
        site != null
            ? site.equals("same-origin") || site.equals("none")
            : origin == null || (baseUrl + "/").startsWith(origin + "/");
    if (!isOwn) {
      throw new Refusal(403, "A page of another site may not call this address.");
    }
  }

  /// @throws Refusal 403 if the user lacks the role
  public static void require(User user, String role) {
    if (!user.may(role)) {
      throw new Refusal(403, "This needs the role " + role + ", which " + user.name() + " lacks.");
    }
  }

  public void send(String mediaType, String text) throws IOException {
    send(mediaType + ";charset=UTF-8", Body.of(text));
  }

  public void send(String contentType, Body body) throws IOException {
    response.setContentType(contentType);
    response.setContentLengthLong(body.size());
    body.writeTo(response.getOutputStream());
  }

  /// Sends a body with its own media type and encoding.
  public void send(Body body) throws IOException {
    String type = Objects.requireNonNullElse(body.mediaType(), "application/octet-stream");
    send(body.charset() == null ? type : type + ";charset=" + body.charset().name(), body);
  }

  /// Sends a body that a browser saves and never shows.
  public void download(String fileName, Body body) throws IOException {
    String encoded = WebText.percentEncoded(fileName).replace("*", "%2A");
    response.setHeader("Content-Disposition", "attachment; filename*=UTF-8''" + encoded);
    send(body);
  }

  /// @param path from the application's root
  public void redirect(String path) {
    response.setStatus(303);
    response.setHeader("Location", root() + path);
  }

  /// What links start with: the context path, or the path of `server.url`.
  public String root() {
    return baseUrl.replaceFirst("^[^/]*//[^/]*", "");
  }

  /// Sends the flow's own body if it gave one, and else the text.
  public void refuse(Refusal refusal) throws IOException {
    response.setStatus(refusal.status());
    refusal.addHeadersTo(response);
    if (refusal.body().isEmpty()) {
      send("text/plain", refusal.printableText() + "\n");
    } else {
      send(refusal.body());
    }
  }
}
