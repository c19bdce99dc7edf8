package dev.postgame.game.eve.read;

import dev.postgame.input.ByteSearch;
import dev.postgame.input.TextDecoder;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Parses each distinct message once: logs repeat a few wordings very many times. Jobs share it. */
public final class MessageCache {
  private static final int MOST_REMEMBERED = 20_000;
  private static final int MOST_BYTES = 2000;

  private final Map<Wording, LogMessage> parsed = new ConcurrentHashMap<>();

  private static final class Wording {
    final byte[] bytes;
    final boolean combat;
    final ClientLanguage language;
    final int hash;

    Wording(byte[] bytes, boolean combat, ClientLanguage language) {
      this.bytes = bytes;
      this.combat = combat;
      this.language = language;
      this.hash = ByteSearch.hash(bytes, 0, bytes.length);
    }

    LogMessage parse() {
      return new MessageParser(language)
          .parse(TextDecoder.decode(bytes, 0, bytes.length).strip(), combat);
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

  LogMessage parse(byte[] bytes, boolean combat, ClientLanguage language) {
    Wording wording = new Wording(bytes, combat, language);
    LogMessage message = parsed.get(wording);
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
