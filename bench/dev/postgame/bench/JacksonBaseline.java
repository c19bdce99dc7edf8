package dev.postgame.bench;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.File;
import java.io.IOException;

/**
 * Parses a file with Jackson's streaming API on one thread, reading every value and doing nothing
 * with it.
 */
public final class JacksonBaseline {
  private JacksonBaseline() {}

  public static void main(String[] args) throws IOException {
    double sum = 0;
    try (JsonParser parser = new JsonFactory().createParser(new File(args[0]))) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token.isNumeric()) {
          sum += parser.getDoubleValue();
        } else if (token == JsonToken.VALUE_STRING) {
          sum += parser.getTextLength();
        }
      }
    }
    System.out.println(sum);
  }
}
