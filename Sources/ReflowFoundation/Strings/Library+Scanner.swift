import Foundation
import ReflowInterpreter

/// A `Scanner`. Its place lives in a cell, and a real one is made for each step.
private struct TextScanner: NativeValue {
    static let typeName: Symbol = "Scanner"

    let text: String
    /// Its `currentIndex`.
    let place: Cell
    let skipped: Cell

    var bulk: Int { 4 + text.utf8.count / 4 }
    var nativeDescription: String { "<Scanner: \(place.serial)>" }

    func scanning<Output>(in interpreter: Interpreter, _ step: (Scanner) throws -> Output) throws -> Output {
        let scanner = Scanner(string: text)
        scanner.charactersToBeSkipped = interpreter.read(skipped).native()
        scanner.currentIndex = try text[...].index(interpreter.read(place), in: interpreter)
        defer { interpreter.write(text[...].value(of: scanner.currentIndex), to: place) }
        return try step(scanner)
    }
}

extension Library {
    mutating func addScanner() {
        bridge(TextScanner.self, conformances: ["AnyObject"]) { type in
            type.initializer("init(string: String)") { call in
                let text: String = try call.required("string")
                return TextScanner(
                    text: text, place: call.interpreter.makeCell(text[...].value(of: text.startIndex)),
                    skipped: call.interpreter.makeCell(CharacterSet.whitespacesAndNewlines.asValue))
            }
            type.property("string: String") { $0.text }
            type.dependentProperty("isAtEnd: Bool") { try $0.scanning(in: $1) { $0.isAtEnd } }
            type.addSettings()
            type.addSteps()
        }
    }
}

extension Bridge<TextScanner> {
    fileprivate mutating func addSettings() {
        members.property("currentIndex: String.Index", isMutating: false) { call in
            try call.interpreter.read(call.this(TextScanner.self).place)
        } set: { call, index in
            try call.interpreter.write(index, to: call.this(TextScanner.self).place)
        }
        members.property("charactersToBeSkipped: CharacterSet?", isMutating: false) { call in
            try call.interpreter.read(call.this(TextScanner.self).skipped).asOptional
        } set: { call, set in
            try call.interpreter.write(
                CharacterSet.convert(set.unwrapped, in: call.interpreter).asValue,
                to: call.this(TextScanner.self).skipped)
        }
    }

    fileprivate mutating func addSteps() {
        step("scanInt() -> Int?") { scanner, _ in scanner.scanInt() }
        step("scanDouble() -> Double?") { scanner, _ in scanner.scanDouble() }
        step("scanCharacter() -> Character?") { scanner, _ in scanner.scanCharacter() }
        step("scanString(_ text: String) -> String?") { try $0.scanString($1.required() as String) }
        step("scanUpToString(_ text: String) -> String?") { try $0.scanUpToString($1.required()) }
        step("scanCharacters(from set: CharacterSet) -> String?") { try $0.scanCharacters(from: $1.required("from")) }
        step("scanUpToCharacters(from set: CharacterSet) -> String?") {
            try $0.scanUpToCharacters(from: $1.required("from"))
        }
        step("scanHexInt64(_ result: inout UInt64) -> Bool; scanHexInt32(_ result: inout UInt32) -> Bool") {
            scanner, call in
            let kind: IntegerKind = call.name == "scanHexInt64" ? .uint64 : .uint32
            let number = scanner.scanUInt64(representation: .hexadecimal)
            try call.update { result in result = number.flatMap { kind.exactly(Int128($0)) } ?? result }
            return number != nil
        }
    }

    private mutating func step<Made: Output>(
        _ declarations: String, _ body: @escaping @Sendable (Scanner, inout Call) throws -> Made
    ) {
        method(declarations) { scanner, call in try scanner.scanning(in: call.interpreter) { try body($0, &call) } }
    }
}
