/// The AMQP 1.0 sender and receiver, on Qpid ProtonJ2.
@NullMarked
package pimap.adapters.amqp;

import org.jspecify.annotations.NullMarked;
