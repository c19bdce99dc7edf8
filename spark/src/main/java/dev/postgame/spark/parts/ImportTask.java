package dev.postgame.spark.parts;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import dev.postgame.Progress;
import dev.postgame.library.importing.ImportResult;
import dev.postgame.library.importing.Importer;
import dev.postgame.library.store.Sql;
import dev.postgame.model.Severity;
import dev.postgame.spark.logs.LocalCopies;
import dev.postgame.spark.logs.LogGroup;
import dev.postgame.spark.logs.ReadingOptions;
import java.io.IOException;
import java.io.Serializable;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.hadoop.fs.Path;
import org.apache.spark.broadcast.Broadcast;

/**
 * Imports some groups of logs as a new part. The matches that those logs gave before are loaded
 * first, so that {@code import} can judge whether they have grown, or are others.
 *
 * @param flags the driver's {@link ReadingOptions#flags}
 */
public record ImportTask(
    OutputFolder output,
    ReadingOptions options,
    String flags,
    CatalogContent content,
    Broadcast<Map<String, Part>> earlierParts)
    implements Serializable {
  public TaskResult run(int number, Path inputFile) throws IOException, SQLException {
    TaskInput input = TaskInput.read(inputFile, output);
    GroupFindings findings = new GroupFindings(input.groups());
    long added = 0;
    long replaced = 0;
    try (PartLibrary library = new PartLibrary(output, content)) {
      load(input.earlier(), library);
      List<LogGroup> left = input.groups();
      while (!left.isEmpty()) {
        ImportResult result = read(left, library, findings);
        added += result.added();
        replaced += result.replaced();
        // An import lists only its first errors, and reads nothing after one in its corrections.
        List<LogGroup> rest = findings.unheardOf();
        left =
            result.problems().has(Severity.ERROR) && rest.size() < left.size() ? rest : List.of();
      }
      findings.store(library.db(), flags);
      String name = Part.nameOf(output.run(), number);
      Part part = new Part(name, library.save(name, library.tables()));
      return findings.result(CatalogContent.of(library.db()), part, added, replaced);
    }
  }

  private void load(List<GroupRecord> earlier, PartLibrary library)
      throws IOException, SQLException {
    List<String> tables = library.tables();
    tables.removeAll(List.of(GroupRecord.TABLE, "run_tables", "run_problems"));
    Map<String, Set<String>> keysByPart =
        earlier.stream()
            .collect(
                groupingBy(
                    GroupRecord::part,
                    TreeMap::new,
                    mapping(each -> requireNonNull(each.key()), toSet())));
    for (Map.Entry<String, Set<String>> keys : keysByPart.entrySet()) {
      library.load(
          requireNonNull(earlierParts.value().get(keys.getKey())),
          tables,
          "match_key IN " + Sql.literals(keys.getValue()));
    }
  }

  private ImportResult read(List<LogGroup> groups, PartLibrary library, GroupFindings findings)
      throws IOException, SQLException {
    try (LocalCopies logs =
        LocalCopies.of(
            output.store(), groups.stream().flatMap(group -> group.files().stream()).toList())) {
      logs.failures().forEach(findings::add);
      ImportResult result =
          Importer.run(
              library.db(), options.postgame(), logs.inputs(), findings::add, new Progress());
      result.problems().listed().forEach(findings::add);
      return result;
    }
  }
}
