import Foundation
import ReflowInterpreter

extension CharacterSet: NativeValue {
    package static let typeName: Symbol = "CharacterSet"

    package var nativeDescription: String { "CharacterSet" }

    package static func adapt(_ value: Value, in interpreter: Interpreter) throws -> CharacterSet? {
        try value.isArray
            ? [Unicode.Scalar].convert(value, in: interpreter).map {
                CharacterSet(charactersIn: String(String.UnicodeScalarView($0)))
            } : nil
    }
}

extension Library {
    mutating func addCharacterSet() {
        bridge(CharacterSet.self, conformances: ["Hashable"]) { type in
            type.acceptLiterals()
            type.addConstants()
            type.addAlgebra()
        }
        alias("NSCharacterSet", for: "CharacterSet")
    }
}

extension Bridge<CharacterSet> {
    /// Combining two sets walks their bitmaps.
    private static var combiningCost: Int { 2000 }

    fileprivate mutating func addConstants() {
        let sets: KeyValuePairs<String, @Sendable () -> CharacterSet> = [
            "whitespaces": { .whitespaces }, "newlines": { .newlines },
            "whitespacesAndNewlines": { .whitespacesAndNewlines },
            "letters": { .letters }, "decimalDigits": { .decimalDigits }, "alphanumerics": { .alphanumerics },
            "punctuationCharacters": { .punctuationCharacters }, "uppercaseLetters": { .uppercaseLetters },
            "lowercaseLetters": { .lowercaseLetters }, "capitalizedLetters": { .capitalizedLetters },
            "symbols": { .symbols },
            "controlCharacters": { .controlCharacters }, "nonBaseCharacters": { .nonBaseCharacters },
            "illegalCharacters": { .illegalCharacters }, "urlQueryAllowed": { .urlQueryAllowed },
            "urlFragmentAllowed": { .urlFragmentAllowed }, "urlPathAllowed": { .urlPathAllowed },
            "urlHostAllowed": { .urlHostAllowed }, "urlUserAllowed": { .urlUserAllowed },
            "urlPasswordAllowed": { .urlPasswordAllowed },
        ]
        for (name, make) in sets { staticProperty("\(name): CharacterSet") { _ in make() } }
        initializer("init()") { _ in CharacterSet() }
        initializer("init(charactersIn text: String)", cost: .weighted(32)) { try $0.characters("charactersIn") }
    }

    fileprivate mutating func addAlgebra() {
        dependentProperty("inverted: CharacterSet") { set, interpreter in
            try interpreter.charge(100)
            return set.inverted
        }
        method("contains(_ member: Unicode.Scalar) -> Bool") { try $0.contains($1.required() as Unicode.Scalar) }
        let operations: [(String, String, @Sendable (CharacterSet, CharacterSet) -> CharacterSet)] = [
            ("union", "formUnion", { $0.union($1) }), ("intersection", "formIntersection", { $0.intersection($1) }),
            ("subtracting", "subtract", { $0.subtracting($1) }),
        ]
        for (name, twin, combine) in operations {
            method("\(name)(_ other: CharacterSet) -> CharacterSet", inPlace: twin) {
                try $1.interpreter.charge(Self.combiningCost)
                return try combine($0, $1.required())
            }
        }
        let tests: [(String, Symbol, @Sendable (CharacterSet, CharacterSet) -> Bool)] = [
            ("isSuperset", "of", { $0.isSuperset(of: $1) }), ("isSubset", "of", { $1.isSuperset(of: $0) }),
            ("isDisjoint", "with", { $0.intersection($1).isEmpty }),
        ]
        for (name, label, test) in tests {
            method("\(name)(\(label) other: CharacterSet) -> Bool") {
                try $1.interpreter.charge(Self.combiningCost)
                return try test($0, $1.required(label))
            }
        }
        mutatingMethod("insert(charactersIn text: String)") { try $0.formUnion($1.characters("charactersIn")) }
        mutatingMethod("remove(charactersIn text: String)") { try $0.subtract($1.characters("charactersIn")) }
        mutatingMethod("insert(_ member: Unicode.Scalar)") { _ = try $0.insert($1.required() as Unicode.Scalar) }
        mutatingMethod("remove(_ member: Unicode.Scalar)") { _ = try $0.remove($1.required() as Unicode.Scalar) }
    }
}

extension Call {
    /// A text, or a range of scalars.
    fileprivate mutating func characters(_ label: Symbol) throws -> CharacterSet {
        try interpreter.charge(200)
        guard let range: ValueRange = try optional(label) else {
            return try CharacterSet(charactersIn: required(label) as String)
        }
        guard let first: Unicode.Scalar = try range.lower.flatMap({ try interpreter.convert($0) }),
            let last: Unicode.Scalar = try range.upper.flatMap({ try interpreter.convert($0) })
        else { throw Mismatch() }
        guard first < last || first == last && range.isClosed else { return CharacterSet() }
        return range.isClosed ? CharacterSet(charactersIn: first...last) : CharacterSet(charactersIn: first..<last)
    }
}
