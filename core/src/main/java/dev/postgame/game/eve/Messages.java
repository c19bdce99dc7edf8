package dev.postgame.game.eve;

import dev.postgame.input.Bytes;
import dev.postgame.input.Text;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Parses each distinct message once: logs repeat a few wordings very many times. Jobs share it. */
final class Messages {
  private static final int MOST_REMEMBERED = 20_000;
  private static final int MOST_BYTES = 2000;

  private final Map<Wording, Message> parsed = new ConcurrentHashMap<>();

  private static final class Wording {
    final byte[] bytes;
    final boolean combat;
    final Language language;
    final int hash;

    Wording(byte[] bytes, boolean combat, Language language) {
      this.bytes = bytes;
      this.combat = combat;
      this.language = language;
      this.hash = Bytes.hash(bytes, 0, bytes.length);
    }

    Message parse() {
      return new MessageParser(language).parse(Text.decode(bytes, 0, bytes.length).strip(), combat);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Wording wording
          && combat == wording.combat
          && language.equals(wording.language)
          && Arrays.equals(bytes, wording.bytes);
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }

  Message parse(byte[] bytes, boolean combat, Language language) {
    Wording wording = new Wording(bytes, combat, language);
    Message message = parsed.get(wording);
    if (message == null) {
      message = wording.parse();
      if (parsed.size() >= MOST_REMEMBERED) {
        parsed.clear();
      }
      if (bytes.length <= MOST_BYTES) {
        parsed.put(wording, message);
      }
    }
    return message;
  }
}
