package pimap.mapping.queue;

import java.util.Arrays;
import java.util.List;
import pimap.mapping.function.Value;
import pimap.mapping.schema.SchemaNode.ValueType;
import pimap.mapping.tape.Shape;
import pimap.mapping.tape.Source;

/// A source path: one context for each occurrence of its context element.
final class SourceCursor extends Cursor {
  /// A path, cut at its context element.
  record Route(Shape shape, Shape context, boolean asXml) {
    Queue asQueue(Shape document) {
      if (asXml) {
        shape.keepWhole();
      } else {
        shape.keepText();
      }
      Shape[] toContext = context.stepsFrom(document).toArray(Shape[]::new);
      Shape[] toEntry = shape.stepsFrom(context).toArray(Shape[]::new);
      return Queue.from(
              List.of(), run -> new SourceCursor(run.run.source(), this, toContext, toEntry))
          .with(Queue.Trait.REPEATS, Arrays.stream(toEntry).anyMatch(Shape::repeats));
    }
  }

  private final Source source;
  private final Shape shape;
  private final boolean isPlain;
  private final boolean asXml;
  private final NodeWalk contexts;
  private final NodeWalk entries;
  private final Value value = new Value();
  private boolean hasHadContext;
  private boolean isInContext;
  private boolean isFinished;
  private long node;
  private long nodeRead;

  private SourceCursor(Source source, Route route, Shape[] toContext, Shape[] toEntry) {
    this.source = source;
    shape = route.shape();
    asXml = route.asXml();
    isPlain = !asXml && shape.valueType() != ValueType.MIXED;
    contexts = new NodeWalk(source, toContext);
    entries = new NodeWalk(source, toEntry);
    contexts.startAt(source.document());
  }

  @Override
  Step next() {
    if (!isInContext) {
      long context = isFinished ? 0 : contexts.next();
      if (context == 0) {
        boolean needsEmptyContext = !hasHadContext;
        isFinished = true;
        hasHadContext = true;
        return needsEmptyContext ? Step.CONTEXT_END : Step.END;
      }
      hasHadContext = true;
      entries.startAt(context);
    }
    long found = entries.next();
    isInContext = found != 0;
    if (found == 0) {
      return Step.CONTEXT_END;
    }
    node = found;
    return Step.ENTRY;
  }

  @Override
  Value value() {
    if (nodeRead != node) {
      nodeRead = node;
      value.read(source, node, shape);
      if (!isPlain) {
        readSubtree();
      }
    }
    return value;
  }

  private void readSubtree() {
    if (asXml) {
      value.setBytes(source.subtree(node, shape).asXml());
    } else if (value.isPresent() && source.subtree(node, shape).text(value.fill())) {
      // SAP gives an element with child elements no text.
      value.build();
    }
  }
}
