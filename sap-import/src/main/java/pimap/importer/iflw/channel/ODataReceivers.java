package pimap.importer.iflw.channel;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import pimap.importer.iflw.option.Form;
import pimap.importer.iflw.option.Options;
import pimap.importer.xml.Tag;

/// The OData receiver, and the SuccessFactors receiver where it speaks plain OData.
final class ODataReceivers {
  private ODataReceivers() {}

  static void odata(Options options, Tag odata) {
    odata.setRaw("address", Connections.address(options, "address", Form.URL));
    request(options, odata, "");
    options.copyFlag(
        options.has("csrfEnabled") ? "csrfEnabled" : "isCSRFEnabled", true, odata, "csrf");
  }

  static void successFactors(Options options, Tag odata) {
    String protocol = options.shape().property("MessageProtocol");
    if (!protocol.startsWith("OData")) {
      options.refuseAll("the adapter SuccessFactors with " + protocol);
      return;
    }
    options.pass("sfsfODataReceiverDataCenterUrl acceptEncoding");
    odata
        .setRaw(
            "address",
            Connections.address(options, "address", Form.URL) + options.text("urlSuffixSfOData"))
        .set("csrf", "false");
    String paging =
        options.choice(
            "paging", "", "none=", "client=", "snapshot=paging=snapshot", "cursor=paging=cursor");
    if (options.flag("retryOnFailure", false)) {
      options.note("a call that fails is not repeated by the channel; the message can be resent");
    }
    request(options, odata, options.resolved("operation").startsWith("Query") ? paging : "");
  }

  /// @param paging the option that asks the server to page, if there is one
  private static void request(Options options, Tag odata, String paging) {
    odata.setRaw(
        "entity",
        options.required(
            options.has("resourcePathForOdatav4") ? "resourcePathForOdatav4" : "resourcePath",
            Form.TEXT));
    odata.set(
        "operation",
        options.choice(
            "operation",
            "query",
            "Query(GET)=query",
            "Read(GET)=query",
            "get=query",
            "Create(POST)=create",
            "create=create",
            "Update(PUT)=update",
            "update=update",
            "put=update",
            "Patch(PATCH)=patch",
            "Merge(MERGE)=patch",
            "patch=patch",
            "Delete(DELETE)=delete",
            "delete=delete",
            "FunctionImport=function"));
    String query =
        Stream.of(options.text("queryOptions"), options.text("customQueryOptions"), paging)
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining("&"));
    if (!query.isEmpty()) {
      odata.setRaw("query", query);
    }
    options.pass("odatapagesize");
    if (paging.isEmpty()) {
      options.copyNumber("odatapagesize", "", odata, "page-size");
    }
    if (options.flag("pagination", false)) {
      odata.set(
          "more-property",
          options.subject() + "." + options.shape().property("Name") + ".hasMoreRecords");
    }
    Connections.signIn(
        options, "authenticationMethod", "alias", "odataCertAuthPrivateKeyAlias", odata);
    options.copyNumber("receiveTimeOut", "m", odata, "timeout");
    HeaderLists.copy(
        options, "whitelistRequestHeaders", HeaderLists.ALL_OUTGOING, odata, "headers");
    HeaderLists.copy(options, "whitelistResponseHeaders", "*", odata, "reply-headers");
    if (!options.raw("metadataAllowedHeaders").isBlank()) {
      HeaderLists.copy(
          options, "metadataAllowedHeaders", HeaderLists.ALL_OUTGOING, odata, "metadata-headers");
    }
    options.copy("metadataAllowedURIParams", odata, "metadata-query");
    // The model comes from the service, and the flow sees the same XML whatever is on the wire.
    options.pass(
        "edmxFilePath fields isXSDGenerationRequired contentType characterEncoding enableTLSSessionReuse connectionReuse allowChunking batchEntities");
  }
}
