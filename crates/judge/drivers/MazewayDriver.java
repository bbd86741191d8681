import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;

/**
 * Calls a submitted method: arguments come one JSON value a line, and each answer is a line.
 * Usage: MazewayDriver METHOD ARGUMENT_COUNT
 */
class MazewayDriver {
    public static void main(String[] options) throws Exception {
        // Debug prints go to standard error.
        PrintStream answers = System.out;
        System.setOut(System.err);
        Method method = find(options[0], Integer.parseInt(options[1]));
        var constructor = method.getDeclaringClass().getDeclaredConstructor();
        method.setAccessible(true);
        constructor.setAccessible(true);

        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        answers.println("ready");
        while (true) {
            answers.flush();
            Object[] arguments = new Object[method.getParameterCount()];
            for (int i = 0; i < arguments.length; i++) {
                String line = input.readLine();
                if (line == null) return;
                arguments[i] = parse(line, method.getParameterTypes()[i]);
            }
            try {
                Object answer = method.invoke(constructor.newInstance(), arguments);
                answers.println(String.valueOf(answer).replace('\n', ' '));
            } catch (InvocationTargetException error) {
                System.err.println(error.getCause());
                Arrays.stream(error.getCause().getStackTrace())
                        .takeWhile(frame -> !frame.getClassName().contains(".reflect."))
                        .limit(8)
                        .forEach(frame -> System.err.println("    at " + frame));
                System.exit(1);
            }
        }
    }

    static Method find(String name, int count) {
        try {
            for (Method method : Class.forName("Solution").getDeclaredMethods()) {
                if (method.getName().equals(name) && method.getParameterCount() == count) {
                    return method;
                }
            }
            System.err.println("class Solution has no method `" + name + "` of " + count + " arguments");
        } catch (ClassNotFoundException error) {
            System.err.println("the solution has no class `Solution`");
        }
        System.exit(1);
        return null;
    }

    /** The judge writes no spaces, no empty lists and no escapes. */
    static Object parse(String json, Class<?> type) {
        if (!type.isArray()) {
            return type == String.class ? json.replace("\"", "") : Integer.valueOf(json);
        }
        String inside = json.substring(1, json.length() - 1);
        String[] items = inside.split(type.getComponentType().isArray() ? "(?<=\\])," : ",");
        Object array = java.lang.reflect.Array.newInstance(type.getComponentType(), items.length);
        for (int i = 0; i < items.length; i++) {
            java.lang.reflect.Array.set(array, i, parse(items[i], type.getComponentType()));
        }
        return array;
    }
}
