import Foundation
import ReflowInterpreter
import Synchronization

/// An instance of one of Foundation's classes that are all settings, such as a formatter.
///
/// The settings live in a cell, so the instance is a reference and `undo` takes a change back.
struct Object: NativeValue, Equatable {
    static let typeName: Symbol = "NSObject"

    let typeName: Symbol
    private let cell: Cell

    /// `make` gives a real instance for the session's locale, with nothing left to the host's defaults.
    init(_ typeName: Symbol, in interpreter: Interpreter, make: @escaping @Sendable (Locale) -> AnyObject) {
        self.typeName = typeName
        cell = interpreter.makeCell(Value(Settings(make: make, changes: [])))
    }

    var nativeDescription: String { "<\(typeName): \(cell.serial)>" }

    static func == (left: Object, right: Object) -> Bool { left.cell === right.cell }

    /// Runs `work` with a real instance that has these settings. It must leave the instance as it found it.
    func using<Real: AnyObject, Output>(_ interpreter: Interpreter, _ work: (Real) throws -> Output) throws -> Output {
        guard let settings: Settings = interpreter.read(cell).native() else { throw Call.Mismatch() }
        let built: Settings.Built = try settings.take(in: interpreter)
        defer { settings.spare.withLock { $0 = built } }
        guard let real = built.instance as? Real else { throw Call.Mismatch() }
        return try work(real)
    }

    /// Records a setting, in place of any earlier one of that name.
    func set<Real: AnyObject>(
        _ name: Symbol, to value: Value, in interpreter: Interpreter, apply: @escaping (Real) -> Void
    ) {
        guard let old: Settings = interpreter.read(cell).native() else { return }
        let change = Settings.Change(name: name, value: value) { ($0 as? Real).map(apply) }
        let changes: [Settings.Change] = old.changes.filter { $0.name != name } + [change]
        interpreter.write(Value(Settings(make: old.make, changes: changes)), to: cell)
    }
}

/// What has been set, in order, since one setting can override another.
private final class Settings: NativeValue {
    /// `apply` captures only immutable values.
    struct Change: @unchecked Sendable {
        let name: Symbol
        let value: Value
        let apply: (AnyObject) -> Void
    }

    /// One thread at a time holds it.
    struct Built: @unchecked Sendable {
        let locale: String
        let instance: AnyObject
    }

    static let typeName: Symbol = "Settings"
    /// Charged when the settings change, not when an instance is built, so that the cache cannot move a limit.
    private static let bulk: Int = 40

    let make: @Sendable (Locale) -> AnyObject
    let changes: [Change]
    let spare: Mutex<Built?> = Mutex(nil)

    init(make: @escaping @Sendable (Locale) -> AnyObject, changes: [Change]) {
        self.make = make
        self.changes = changes
    }

    func take(in interpreter: Interpreter) throws -> Built {
        try interpreter.charge(Self.bulk)
        if let built = spare.withLock({ $0.take() }), built.locale == interpreter.locale { return built }
        let instance: AnyObject = make(interpreter.currentLocale)
        for change in changes { change.apply(instance) }
        return Built(locale: interpreter.locale, instance: instance)
    }

    func isSame(as other: any NativeValue) -> Bool {
        guard let other = other as? Settings, changes.count == other.changes.count else { return false }
        return zip(changes, other.changes).allSatisfy { $0.name == $1.name && $0.value.isSame(as: $1.value) }
    }
}
