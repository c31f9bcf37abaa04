package com.example;

import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.io.OutputStream;
import java.net.URL;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepDescriptor;
import pimap.flow.spi.StepType;
import pimap.mapping.problem.DescriptorException;

/// `<checksum>` puts the body's hash into a header.
public final class ChecksumStep implements StepType<ChecksumStep.Checksum> {
  /// The root element has the name of its type in the XSD.
  @XmlRootElement(name = "checksum-step", namespace = "urn:pimap:1")
  @XmlType(name = "")
  public static final class Checksum extends StepDescriptor {
    @XmlAttribute String header = "";
    @XmlAttribute String algorithm = "SHA-256";
  }

  @Override
  public String element() {
    return "checksum";
  }

  @Override
  public Class<Checksum> descriptor() {
    return Checksum.class;
  }

  @Override
  public URL schema() {
    return ChecksumStep.class.getResource("extension.xsd");
  }

  @Override
  public Step create(Checksum checksum, LoadContext context) {
    // Once here, so that `pimap check` reports a wrong algorithm.
    digestOf(checksum);
    return Step.of(
        exchange -> {
          MessageDigest digest = digestOf(checksum);
          exchange.message().body().writeTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
          exchange.message().headers().put(checksum.header, HexFormat.of().formatHex(digest.digest()));
        });
  }

  private static MessageDigest digestOf(Checksum checksum) {
    try {
      return MessageDigest.getInstance(checksum.algorithm);
    } catch (NoSuchAlgorithmException _) {
      throw new DescriptorException(checksum.location(), "there is no algorithm " + checksum.algorithm);
    }
  }
}
