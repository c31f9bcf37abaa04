/// The mail receiver, on Jakarta Mail, and the MIME multipart steps.
@NullMarked
package pimap.adapters.mail;

import org.jspecify.annotations.NullMarked;
