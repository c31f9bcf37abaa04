package pimap.mapping.function;

import static pimap.mapping.function.Definition.folding;
import static pimap.mapping.schema.SchemaNode.ValueType.NUMBER;
import static pimap.mapping.schema.SchemaNode.ValueType.TEXT;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;
import pimap.mapping.format.Limits;
import pimap.mapping.problem.ValueException;
import pimap.mapping.tape.Bytes;

/// Functions that make one value of many: in `queue=`, one for each context.
final class FoldingFunctions {
  static final List<Definition> ALL =
      List.of(
          folding(
              "count(values)",
              NUMBER,
              "How many there are; 0 for none. SUPPRESS does not count.",
              _ -> Count::new),
          folding("sum(#values)", NUMBER, "The total; 0 for none.", _ -> Sum::new),
          folding(
              "average(#values)",
              NUMBER,
              "The total over the count. Of none it is missing in value=, and an error in queue=.",
              options -> () -> new Average(options.form())),
          folding(
              "max(#values)",
              NUMBER,
              "The greatest number.",
              _ -> () -> new Extreme(BigDecimal::max)),
          folding(
              "min(#values)",
              NUMBER,
              "The smallest number.",
              _ -> () -> new Extreme(BigDecimal::min)),
          folding(
              "join(values, separator: '')",
              TEXT,
              "The values in a row, with the separator between them.",
              options ->
                  () ->
                      new Join(Bytes.of(options.get("separator")), options.resources().limits())));

  private FoldingFunctions() {}

  private static final class Count implements Aggregate {
    private long count;

    @Override
    public void add(Value value) {
      count++;
    }

    @Override
    public void finish(Value out) {
      out.setNumber(count);
    }
  }

  private static final class Sum implements Aggregate {
    private BigDecimal total = BigDecimal.ZERO;
    private long count;

    @Override
    public void add(Value value) {
      if (value.isPresent()) {
        total = total.add(value.number());
        count++;
      }
    }

    @Override
    public void finish(Value out) {
      out.setNumber(total);
    }
  }

  private record Average(Form form, Sum sum) implements Aggregate {
    Average(Form form) {
      this(form, new Sum());
    }

    @Override
    public void add(Value value) {
      sum.add(value);
    }

    @Override
    public void finish(Value out) {
      if (sum.count > 0) {
        out.setNumber(sum.total.divide(BigDecimal.valueOf(sum.count), form.quotient()));
      } else if (form == Form.VALUE) {
        out.setMissing();
      } else {
        throw new ValueException("average has a context without values");
      }
    }
  }

  private static final class Extreme implements Aggregate {
    private final BinaryOperator<BigDecimal> choose;
    private @Nullable BigDecimal best;

    Extreme(BinaryOperator<BigDecimal> choose) {
      this.choose = choose;
    }

    @Override
    public void add(Value value) {
      if (value.isPresent()) {
        best = best == null ? value.number() : choose.apply(best, value.number());
      }
    }

    @Override
    public void finish(Value out) {
      if (best == null) {
        out.setMissing();
      } else {
        out.setNumber(best);
      }
    }
  }

  private static final class Join implements Aggregate {
    private final Bytes separator;
    private final Limits limits;
    private final Bytes joined = new Bytes();
    private boolean isEmpty = true;

    Join(Bytes separator, Limits limits) {
      this.limits = limits;
      this.separator = separator;
      joined.clear();
    }

    @Override
    public void add(Value value) {
      if (!value.isPresent()) {
        return;
      }
      if ((long) joined.length() + value.bytes().length() > limits.valueBytes()) {
        throw new ValueException("in join, " + limits.valueTooLong());
      }
      if (!isEmpty) {
        joined.append(separator);
      }
      joined.append(value.bytes());
      isEmpty = false;
    }

    @Override
    public void finish(Value out) {
      if (isEmpty) {
        out.setMissing();
      } else {
        out.fill().view(joined.array(), 0, joined.length());
      }
    }
  }
}
