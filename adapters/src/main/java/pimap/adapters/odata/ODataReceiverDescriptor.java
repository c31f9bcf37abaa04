package pimap.adapters.odata;

import jakarta.xml.bind.annotation.XmlAccessType;
import jakarta.xml.bind.annotation.XmlAccessorType;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlEnumValue;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import org.jspecify.annotations.Nullable;
import pimap.adapters.http.EndpointDescriptor;
import pimap.mapping.descriptor.DescriptorReader;

/// `<odata>`, as it is written.
@XmlRootElement(name = "odata-receiver", namespace = DescriptorReader.NAMESPACE)
@XmlAccessorType(XmlAccessType.FIELD)
public final class ODataReceiverDescriptor extends EndpointDescriptor {
  @XmlAttribute String entity = "";
  @XmlAttribute @Nullable Operation operation;
  @XmlAttribute String filter = "";
  @XmlAttribute String select = "";
  @XmlAttribute String expand = "";

  @XmlAttribute(name = "order-by")
  String orderBy = "";

  @XmlAttribute String top = "";
  @XmlAttribute String skip = "";
  @XmlAttribute String query = "";

  @XmlAttribute(name = "page-size")
  int pageSize;

  @XmlAttribute(name = "more-property")
  String moreProperty = "";

  @XmlAttribute(name = "metadata-headers")
  String metadataHeaders = "";

  @XmlAttribute(name = "metadata-query")
  String metadataQuery = "";

  @XmlAttribute boolean csrf = true;

  /// What is done to the resource.
  @XmlType(name = "odata-operation")
  public enum Operation {
    @XmlEnumValue("query")
    QUERY,
    @XmlEnumValue("create")
    CREATE,
    @XmlEnumValue("update")
    UPDATE,
    @XmlEnumValue("patch")
    PATCH,
    @XmlEnumValue("delete")
    DELETE,
    @XmlEnumValue("function")
    FUNCTION
  }
}
