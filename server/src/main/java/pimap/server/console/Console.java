package pimap.server.console;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import pimap.inbound.Refusal;
import pimap.server.console.monitor.MonitorRoutes;
import pimap.server.console.page.Route;
import pimap.server.console.page.Site;
import pimap.server.console.page.Visit;
import pimap.server.console.workbench.WorkbenchRoutes;
import pimap.server.security.Gate;
import pimap.server.security.Passwords;
import pimap.server.web.Call;
import pimap.server.web.Handler;

/// `/console`: checks session, role and CSRF token, in this one place, and then runs a route.
public final class Console implements Handler {
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
          + " form-action 'self'; base-uri 'none'; frame-ancestors 'none';"
          + " require-trusted-types-for 'script'; trusted-types 'none'";

  private final Site site;
  private final Sessions sessions;
  private final List<Route> routes =
      Stream.concat(MonitorRoutes.ALL.stream(), WorkbenchRoutes.ALL.stream()).toList();

  public Console(Site site, Gate gate) {
    this.site = site;
    sessions = new Sessions(site, gate);
  }

  @Override
  public void handle(Call call) throws IOException {
    call.response().setHeader("Content-Security-Policy", POLICY);
    call.response().setHeader("Referrer-Policy", "same-origin");
    if (!call.isReading()) {
      call.refuseOtherSites();
    }
    String path = call.path().substring(Site.ROOT.length()).replaceFirst("/$", "");
    if (path.startsWith(Assets.FOLDER)) {
      Assets.send(call, path.substring(Assets.FOLDER.length()));
    } else if (path.equals(Sessions.SIGN_IN)) {
      sessions.signIn(call);
    } else if (sessions.visitOf(call).orElse(null) instanceof Visit visit) {
      answer(visit, path);
    } else if (wantsPage(call)) {
      sessions.askToSignIn(call);
    } else {
      throw new Refusal(401, "The session has ended. Reload the page to sign in again.");
    }
  }

  private void answer(Visit visit, String path) throws IOException {
    Call call = visit.call();
    try {
      if (!call.isReading()) {
        requireCsrfToken(visit);
      }
      String method = call.isReading() ? "GET" : call.request().getMethod();
      if (method.equals("POST") && path.equals("/sign-out")) {
        sessions.signOut(visit);
        return;
      }
      Route route =
          routes.stream()
              .filter(known -> known.method().equals(method) && known.path().equals(path))
              .findFirst()
              .orElseThrow(() -> new Refusal(404, "The console has no such page."));
      Call.require(visit.user(), route.role());
      route.action().answer(visit);
    } catch (Refusal refusal) {
      if (!wantsPage(call)) {
        throw refusal;
      }
      call.response().setStatus(refusal.status());
      site.render(call, "refusal", Map.of("visit", visit, "text", refusal.printableText()));
    }
  }

  private static void requireCsrfToken(Visit visit) {
    String given =
        requireNonNullElse(
            visit.call().request().getHeader("X-CSRF-Token"), visit.parameter("csrf"));
    if (!Passwords.same(given, visit.csrfToken())) {
      throw new Refusal(403, "This form is from another session. Reload the page, and try again.");
    }
  }

  /// Whether a person will see the answer, and not a script.
  private static boolean wantsPage(Call call) {
    return !"script".equals(call.request().getHeader("X-Requested-With"));
  }
}
