import ReflowFiles
import ReflowSession

/// The command line, checked.
struct Invocation {
    struct UsageError: Error {
        let message: String
    }

    private(set) var mode: Mode = .shell
    private(set) var operands: [String] = []
    private var given: [(option: Option, value: String)] = []

    init(_ arguments: [String]) throws(UsageError) {
        var rest: ArraySlice<String> = arguments[...]
        while let argument = rest.popFirst() {
            if argument == "--" {
                operands += rest
                break
            } else if argument.hasPrefix("-") {
                try readOption(argument, from: &rest)
            } else if mode == .shell, operands.isEmpty, let named = Mode.named.first(where: { $0.rawValue == argument })
            {
                mode = named
            } else {
                operands.append(argument)
            }
        }
        if mode == .shell && !operands.isEmpty && operands.allSatisfy({ $0.hasSuffix(".reflow") }) { mode = .run }
        if !has(.help) && !has(.version) { try validate() }
    }

    func has(_ option: Option) -> Bool { !values(option).isEmpty }

    func values(_ option: Option) -> [String] { given.filter { $0.option == option }.map(\.value) }

    /// The options that `audit` and `fix` take as commands too, as words.
    var auditOptions: [String] {
        given.filter { !$0.option.isOfShell }.flatMap {
            $0.option.placeholder == nil ? [$0.option.name] : [$0.option.name, $0.value]
        }
    }

    private mutating func readOption(_ argument: String, from rest: inout ArraySlice<String>) throws(UsageError) {
        let parts: [Substring] = argument.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
        let name = String(parts[0])
        guard let option = Option.all.first(where: { $0.name == name || $0.shortName == name }) else {
            let closest: String? = Suggestion.closest(to: name, among: Option.all.map(\.name))
            throw UsageError(message: "no such option: \(name)." + (closest.map { " Did you mean \($0)?" } ?? ""))
        }
        guard let placeholder = option.placeholder else {
            guard parts.count == 1 else { throw UsageError(message: "\(name) takes no value.") }
            return given.append((option, ""))
        }
        guard let value = parts.count > 1 ? String(parts[1]) : rest.popFirst() else {
            throw UsageError(message: "\(name) needs \(placeholder).")
        }
        given.append((option, value))
    }

    private func validate() throws(UsageError) {
        if let (stray, _) = given.first(where: { !$0.option.applies(to: mode) }) {
            let homes: [String] = stray.modes.map { $0 == .shell ? "the shell" : "reflow " + $0.rawValue }
            throw UsageError(message: "\(stray.name) goes only with \(homes.listed()).")
        }
        let conflicts: [(isPresent: Bool, message: String)] = [
            (has(.scene) && !operands.isEmpty, "give either source or --scene, not both."),
            (has(.update) && has(.step), "give either --update or --step, not both."),
            (mode == .run && operands.isEmpty, "run needs a script. For example: reflow run checks.reflow"),
            (has(.step) && operands.count > 1, "--step presents one script at a time."),
            (mode == .learn && operands.count > 1, "learn takes one lesson at a time."),
        ]
        if let conflict = conflicts.first(where: \.isPresent) { throw UsageError(message: conflict.message) }
    }
}
