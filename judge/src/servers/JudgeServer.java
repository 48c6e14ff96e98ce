import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Runs a solution on input after input, each time with its classes loaded afresh (see protocol.h).
 * The arguments are a folder of classes and the main one, or a jar.
 */
public class JudgeServer {
    // A solution's uses of FileDescriptor's fields and of System.exit are turned to these.
    public static FileDescriptor in, out, err;

    public static void exit(int status) {
        trial.exit(status);
        throw new Error("exit");
    }

    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static volatile Trial trial;

    public static void main(String[] arguments) throws Exception {
        InputStream requests = new FileInputStream(FileDescriptor.err);
        OutputStream replies = new FileOutputStream(FileDescriptor.err);
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        Solution solution = new Solution(arguments);
        solution.freshMain();
        replies.write('!');
        while (requests.read() >= 0) {
            trial = new Trial();
            replies.write(trial.run(solution));
        }
    }

    private static final class Trial {
        private static final long GARBAGE_TO_COLLECT = 96 << 20;
        private static final ThreadGroup GROUP = new ThreadGroup("main");

        private final FileInputStream input = new FileInputStream("/dev/stdin");
        private final FileOutputStream output = new FileOutputStream("/dev/stdout", true);
        private final FileOutputStream errors = new FileOutputStream("/dev/null");
        private final Thread server = Thread.currentThread();
        private volatile int status;
        private volatile boolean hasExited;
        private volatile long mainCpuNs;

        Trial() throws IOException {
            in = input.getFD();
            out = output.getFD();
            err = errors.getFD();
            System.setIn(new BufferedInputStream(input));
            System.setOut(new PrintStream(new BufferedOutputStream(output), true));
            System.setErr(new PrintStream(errors));
        }

        byte[] run(Solution solution) throws Exception {
            long heapBefore = usedHeap();
            long threadsBefore = THREADS.getTotalStartedThreadCount();
            long cpuBefore = processCpuNs();
            new Thread(GROUP, () -> runMain(solution), "main").start();
            boolean hasLeftThreads = awaitThreads();
            closeStreams();
            boolean wasAlone = THREADS.getTotalStartedThreadCount() == threadsBefore + 1;
            // The process's clock is coarse, and counts the JVM's own threads.
            long cpuNs = wasAlone && !hasLeftThreads ? mainCpuNs : processCpuNs() - cpuBefore;
            long heap = usedHeap();
            if (heap > GARBAGE_TO_COLLECT) System.gc();
            return ByteBuffer.allocate(32).order(ByteOrder.nativeOrder())
                    .putLong((status & 0xFF) << 8).putLong(cpuNs / 1000)
                    .putLong(Math.max(0, heap - heapBefore)).putLong(hasLeftThreads ? 1 : 0).array();
        }

        private void runMain(Solution solution) {
            try {
                solution.freshMain().invoke(null, (Object) new String[0]);
            } catch (Throwable thrown) {
                if (!hasExited) status = 1;
            }
            mainCpuNs = THREADS.getCurrentThreadCpuTime();
        }

        // Whatever the solution does while its stack unwinds, nothing more is printed.
        synchronized void exit(int exitStatus) {
            if (hasExited) return;
            closeStreams();
            status = exitStatus;
            hasExited = true;
            server.interrupt();
        }

        // Waits as the JVM would, and says whether any thread is still alive.
        private boolean awaitThreads() throws InterruptedException {
            try {
                for (Thread next; (next = liveThread(false)) != null; ) next.join();
            } catch (InterruptedException exited) {
                Thread unwinding = liveThread(false);
                if (unwinding != null) unwinding.join(200);
            }
            Thread.interrupted();
            return liveThread(true) != null;
        }

        private static Thread liveThread(boolean countsDaemons) {
            Thread[] threads = new Thread[512];
            for (int i = GROUP.enumerate(threads) - 1; i >= 0; --i) {
                if (countsDaemons || !threads[i].isDaemon()) return threads[i];
            }
            return null;
        }

        private void closeStreams() {
            try (input; output; errors) {
                return;
            } catch (IOException failure) {
                Runtime.getRuntime().halt(1);
            }
        }

        private static long usedHeap() {
            return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
        }

        private static long processCpuNs() {
            return ((com.sun.management.OperatingSystemMXBean)
                    ManagementFactory.getOperatingSystemMXBean()).getProcessCpuTime();
        }
    }

    private static final class Solution {
        private final Map<String, byte[]> classes = new HashMap<>();
        private final String mainClass;
        private final ClassLoader libraries;  // Kotlin's, which are loaded once

        Solution(String[] arguments) throws IOException {
            Path place = Path.of(arguments[0]);
            libraries = new URLClassLoader(
                    new URL[] {place.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
            mainClass = arguments.length > 1 ? readFolder(place, arguments[1]) : readJar(place);
        }

        private String readFolder(Path folder, String main) throws IOException {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : (Iterable<Path>) files::iterator) {
                    String name = folder.relativize(file).toString();
                    if (name.endsWith(".class")) add(name, Files.readAllBytes(file));
                }
            }
            return main;
        }

        private String readJar(Path file) throws IOException {
            try (JarFile jar = new JarFile(file.toFile())) {
                for (JarEntry entry : Collections.list(jar.entries())) {
                    String name = entry.getName();
                    if (name.endsWith(".class") && !name.startsWith("kotlin/")
                            && !name.startsWith("META-INF/")) {
                        add(name, jar.getInputStream(entry).readAllBytes());
                    }
                }
                return jar.getManifest().getMainAttributes().getValue("Main-Class");
            }
        }

        private void add(String fileName, byte[] code) throws IOException {
            String name = fileName.substring(0, fileName.lastIndexOf('.')).replace('/', '.');
            classes.put(name, ClassFiles.redirected(code));
        }

        Method freshMain() throws ReflectiveOperationException {
            ClassLoader loader = new ClassLoader(libraries) {
                @Override
                protected Class<?> loadClass(String name, boolean resolves)
                        throws ClassNotFoundException {
                    if (name.equals("JudgeServer")) return JudgeServer.class;
                    byte[] code = classes.get(name);
                    if (code == null) return super.loadClass(name, resolves);
                    Class<?> loaded = findLoadedClass(name);
                    return loaded != null ? loaded : defineClass(name, code, 0, code.length);
                }
            };
            Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
            main.setAccessible(true);
            return main;
        }
    }

    private static final class ClassFiles {
        private static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, METHOD = 10;
        // Of each kind of constant but text, after its tag.
        private static final int[] SIZES =
                {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        private static final Set<String> REDIRECTED = Set.of("java/lang/System.exit",
                "java/io/FileDescriptor.in", "java/io/FileDescriptor.out", "java/io/FileDescriptor.err");
        // These would outlast an input, or get round the redirection.
        private static final Pattern REFUSED = Pattern.compile(
                "java/lang/Runtime\\.(exit|halt|addShutdownHook)|java/lang/Class\\.forName"
                + "|java/lang/System\\.(setProp|clearProp|setSec|inheritedChannel).*"
                + "|java/(lang|util)/\\w+\\.setDefault.*|java/lang/reflect/(Field|Method)\\..*");

        // Throws if the class cannot be served.
        static byte[] redirected(byte[] code) throws IOException {
            ByteBuffer bytes = ByteBuffer.wrap(code);
            int count = bytes.getChar(8);
            int[] starts = new int[count];  // of each constant, after its tag
            int end = 10;
            for (int i = 1; i < count; ++i) {
                int tag = code[end++];
                starts[i] = end;
                end += tag == TEXT ? 2 + bytes.getChar(end) : SIZES[tag];
                if (tag == LONG || tag == DOUBLE) ++i;
            }
            for (int start : starts) {
                if (start == 0 || (code[start - 1] != FIELD && code[start - 1] != METHOD)) continue;
                String member = nameAt(bytes, starts, start) + "." + nameAt(bytes, starts, start + 2);
                if (REFUSED.matcher(member).matches()) throw new IOException(member);
                if (REDIRECTED.contains(member)) bytes.putChar(start, (char) (count + 1));
            }
            bytes.putChar(8, (char) (count + 2));
            ByteArrayOutputStream result = new ByteArrayOutputStream();
            DataOutputStream writer = new DataOutputStream(result);
            writer.write(code, 0, end);
            writer.write(TEXT);
            writer.writeUTF("JudgeServer");
            writer.write(CLASS);
            writer.writeShort(count);
            writer.write(code, end, code.length - end);
            return result.toByteArray();
        }

        // Of the class, or the name and type, whose number is at `offset`.
        private static String nameAt(ByteBuffer bytes, int[] starts, int offset) {
            int text = starts[bytes.getChar(starts[bytes.getChar(offset)])];
            return new String(bytes.array(), text + 2, bytes.getChar(text));
        }
    }
}
