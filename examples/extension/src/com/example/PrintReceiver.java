package com.example;

import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.io.IOException;
import java.net.URL;
import pimap.flow.message.Scope;
import pimap.flow.spi.ChannelType;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Receiver;
import pimap.flow.spi.Responder;
import pimap.flow.template.Escape;
import pimap.flow.template.Template;
import pimap.mapping.descriptor.Located;

/// `<print>` is a receiver that writes one line to standard output for each message.
public final class PrintReceiver implements ChannelType.OfReceiver<PrintReceiver.Print> {
  /// The element as it is written.
  @XmlRootElement(name = "print-receiver", namespace = "urn:pimap:1")
  @XmlType(name = "")
  public static final class Print extends Located {
    @XmlAttribute String line = "";
  }

  @Override
  public String element() {
    return "print";
  }

  @Override
  public Class<Print> descriptor() {
    return Print.class;
  }

  @Override
  public URL schema() {
    return PrintReceiver.class.getResource("extension.xsd");
  }

  @Override
  public Receiver create(Print print, LoadContext context) {
    // This escape keeps a value on one line.
    Template line = Template.parse(print.line, Escape.HEADER, print.location());
    return new Responder() {
      @Override
      public void call(Scope scope) throws IOException {
        IO.println(line.render(scope));
      }

      @Override
      public String address() {
        return "standard output";
      }
    };
  }
}
