package pimap.adapters.amqp;

import jakarta.xml.bind.annotation.XmlAccessType;
import jakarta.xml.bind.annotation.XmlAccessorType;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlTransient;
import org.jspecify.annotations.Nullable;
import pimap.mapping.descriptor.Located;

/// The attributes that the sender and the receiver share.
@XmlTransient
@XmlAccessorType(XmlAccessType.FIELD)
abstract class AmqpDescriptor extends Located {
  @XmlAttribute String address = "";
  @XmlAttribute String credential = "";
  @XmlAttribute String headers = "";
  @XmlAttribute @Nullable String timeout;
  @XmlAttribute @Nullable String queue;
}
