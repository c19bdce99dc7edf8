package dev.postgame.game.eve;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes a synthetic chat log in the client's format. */
final class Chat {
  private final StringBuilder text = new StringBuilder();

  Chat() {
    this("local", "Local");
  }

  Chat(String id, String name) {
    String rule = "        " + "-".repeat(63) + "\n";
    text.append(
        "\uFEFF\r\n\r\n\n"
            + rule
            + "\n          Channel ID:      "
            + id
            + "\n          Channel Name:    "
            + name
            + "\n          Listener:        Example Alpha\n          Session started: "
            + Log.time(-600)
            + "\n"
            + rule
            + "\n");
  }

  Chat say(int t, String message) {
    return say(t, "Example Referee", message);
  }

  Chat say(int t, String speaker, String message) {
    text.append("\uFEFF[ " + Log.time(t) + " ] " + speaker + " > " + message + "\r\n");
    return this;
  }

  String text() {
    return text.toString();
  }

  void writeTo(Path folder) throws IOException {
    Files.writeString(folder.resolve("Local.txt"), text, StandardCharsets.UTF_16LE);
  }
}
