package dev.postgame;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Spark's standalone master and workers of one core each, as processes on loopback. The master and
 * each worker also open a status page there, which Spark cannot be told to leave out.
 */
public final class StandaloneCluster implements AutoCloseable {
  private static final String HOST = "127.0.0.1";
  private static final Duration PATIENCE = Duration.ofMinutes(3);

  /** For the processes that do little but start. */
  private static final String QUICK_JAVA = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1";

  private final Path project;
  private final Path folder;
  private final int port;
  private final List<Process> processes = new CopyOnWriteArrayList<>();
  private int workers;

  /** Starts the master. Logs and temporary files go into the folder. */
  public StandaloneCluster(Path project, Path folder) throws IOException, InterruptedException {
    this.project = project.toAbsolutePath();
    this.folder = Files.createDirectories(folder).toAbsolutePath();
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      this.port = free.getLocalPort();
    }
    Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    Process master = daemon("master", List.of(), "master.Master", "--port", port);
    Instant deadline = Instant.now().plus(PATIENCE);
    while (!answers()) {
      if (!master.isAlive() || Instant.now().isAfter(deadline)) {
        close();
        throw new IOException(
            "Spark's master did not start:\n" + Files.readString(folder.resolve("master.log")));
      }
      Thread.sleep(100);
    }
  }

  /** Starts a worker, through a command such as {@code taskset} if one is given. */
  public void addWorker(String... through) throws IOException {
    String name = "worker-" + ++workers;
    daemon(
        name,
        List.of(through),
        "worker.Worker",
        "--cores",
        1,
        "--memory",
        "2g",
        "--work-dir",
        folder.resolve(name),
        url());
  }

  /** Prepares {@code spark/run} on all the workers. Executors get these flags for Java. */
  public ProcessBuilder submit(String javaFlags, Object... args) {
    List<Object> command =
        new ArrayList<>(List.of(project.resolve("spark/run"), "--master", url()));
    for (String setting :
        List.of(
            "spark.cores.max=" + workers,
            "spark.scheduler.minRegisteredResourcesRatio=1",
            "spark.scheduler.maxRegisteredResourcesWaitingTime=" + PATIENCE.toSeconds() + "s",
            "spark.driver.extraJavaOptions=" + QUICK_JAVA + " " + temporaryFolder(),
            "spark.executor.extraJavaOptions=" + javaFlags + " " + temporaryFolder())) {
      command.addAll(List.of("--conf", setting));
    }
    command.addAll(List.of(args));
    return onLoopback(command);
  }

  /** Starts a process that is ended with the cluster at the latest. */
  public Process start(ProcessBuilder command) throws IOException {
    Process process = command.start();
    processes.add(process);
    return process;
  }

  public List<ProcessHandle> executors() {
    return processes.stream()
        .flatMap(Process::children)
        .filter(child -> child.info().command().orElse("").endsWith("java"))
        .toList();
  }

  /** Parents end before their children, so that no worker starts another executor. */
  @Override
  public void close() {
    for (Process process : processes) {
      List<ProcessHandle> family =
          Stream.concat(Stream.of(process.toHandle()), process.descendants()).toList();
      family.forEach(ProcessHandle::destroyForcibly);
      family.forEach(each -> each.onExit().completeOnTimeout(each, 10, TimeUnit.SECONDS).join());
    }
    processes.clear();
  }

  private String url() {
    return "spark://" + HOST + ":" + port;
  }

  private String temporaryFolder() {
    return "-Djava.io.tmpdir=" + folder;
  }

  private boolean answers() {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      return socket.isConnected();
    } catch (IOException notYet) {
      return false;
    }
  }

  private Process daemon(String name, List<String> through, String program, Object... args)
      throws IOException {
    List<Object> command = new ArrayList<>(through);
    command.add(project.resolve("spark/home/bin/spark-class"));
    command.addAll(
        List.of("org.apache.spark.deploy." + program, "--host", HOST, "--webui-port", 0));
    command.addAll(List.of(args));
    ProcessBuilder builder = onLoopback(command);
    builder
        .environment()
        .put(
            "SPARK_DAEMON_JAVA_OPTS",
            QUICK_JAVA
                + " -Dspark.master.rest.enabled=false -Dspark.ui.killEnabled=false "
                + temporaryFolder());
    return start(
        builder.redirectErrorStream(true).redirectOutput(folder.resolve(name + ".log").toFile()));
  }

  private static ProcessBuilder onLoopback(List<Object> command) {
    ProcessBuilder builder = new ProcessBuilder(command.stream().map(String::valueOf).toList());
    builder.environment().remove("SPARK_HOME");
    builder.environment().put("SPARK_LOCAL_IP", HOST);
    builder.environment().put("SPARK_LOCAL_HOSTNAME", HOST);
    builder.environment().put("LC_ALL", "C.UTF-8");
    return builder;
  }
}
