package pimap.soap;

import java.util.Locale;
import java.util.Map;
import pimap.adapters.http.Urls;
import pimap.flow.spi.Arrival;
import pimap.inbound.Refusal;
import pimap.inbound.WebCall;
import pimap.mapping.format.WebText;

/// SAP's plain SOAP: a message's id and queue travel in the address.
final class SapRm {
  private static final String ONCE = "ExactlyOnce";
  private static final String IN_ORDER = "ExactlyOnceInOrder";

  private SapRm() {}

  /// Sets the headers that SAP's own sender sets.
  static void describe(Arrival arrival, WebCall call) {
    if (arrival.queue() == null
        && call.parameter("QualityOfService").filter(IN_ORDER::equalsIgnoreCase).isPresent()) {
      throw new Refusal(400, IN_ORDER + " needs a QueueId.");
    }
    Map<String, Object> headers = arrival.message().headers();
    if (arrival.id() != null) {
      headers.put("SapMessageId", arrival.id().replace("-", "").toUpperCase(Locale.ROOT));
      headers.put("SapMessageIdEx", arrival.id());
      headers.put("SapPlainSoapQoS", arrival.queue() == null ? ONCE : IN_ORDER);
    }
    if (arrival.queue() != null) {
      headers.put("SapPlainSoapQueueId", arrival.queue());
    }
  }

  /// @param queue empty for none
  static String addTo(String address, String id, String queue) {
    String quality =
        queue.isEmpty() ? ONCE : IN_ORDER + "&QueueId=" + WebText.percentEncoded(queue);
    return Urls.withQuery(
        address,
        "version=3.0&MessageId=" + WebText.percentEncoded(id) + "&QualityOfService=" + quality);
  }
}
