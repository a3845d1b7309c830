extension PackageModel {
    /// swift-dependencies, as it behaves in a preview.
    static let dependencies: PackageModel = PackageModel(
        name: "Dependencies", landmark: "DependencyValues.swift",
        source: #"""
            public protocol TestDependencyKey {}
            public protocol DependencyKey: TestDependencyKey {}
            public typealias AnyHashableSendable = AnyHashable
            public enum DependencyContext { case live, preview, test }

            public struct DependencyValues {
                private static var stored = DependencyValues()
                public static var _current: DependencyValues {
                    get { _Model.unobserved { stored } }
                    set { _Model.unobserved { stored = newValue } }
                }
                static var made: [String: Untyped] = [:]
                var overrides: [String: Untyped] = [:]

                public init() {}

                public subscript(key: Untyped) -> Untyped {
                    get {
                        let name = _Model.key(key)
                        if let value = overrides[name] { return value }
                        if let value = _Model.unobserved({ DependencyValues.made[name] }) { return value }
                        let value =
                            _Model.declares("previewValue", on: key)
                            ? key.previewValue : _Model.declares("liveValue", on: key) ? key.liveValue : key.testValue
                        _Model.unobserved { DependencyValues.made[name] = value }
                        return value
                    }
                    set { overrides[_Model.key(key)] = newValue }
                }

                func merging(_ other: DependencyValues) -> DependencyValues {
                    var merged = self
                    for (name, value) in other.overrides { merged.overrides[name] = value }
                    return merged
                }

            \#(standardDependencies)
            }

            @propertyWrapper public struct Dependency<Value> {
                private let key: Untyped
                private let inherited = DependencyValues._current

                public init(_ key: Untyped) { self.key = key }

                public var wrappedValue: Untyped {
                    let values = inherited.merging(DependencyValues._current)
                    return _Model.steps(key) == nil ? values[key] : values[keyPath: key]
                }
            }

            @discardableResult
            public func withDependencies(
                _ update: (inout DependencyValues) throws -> Void, operation: () throws -> Untyped
            ) rethrows -> Untyped {
                let outer = DependencyValues._current
                var values = outer
                try update(&values)
                DependencyValues._current = values
                defer { DependencyValues._current = outer }
                return try operation()
            }

            @discardableResult
            public func withDependencies(
                from model: Untyped, _ update: (inout DependencyValues) throws -> Void = { _ in },
                operation: () throws -> Untyped
            ) rethrows -> Untyped { try withDependencies(update, operation: operation) }

            @discardableResult
            public func prepareDependencies(_ update: (inout DependencyValues) throws -> Untyped) rethrows -> Untyped {
                var values = DependencyValues._current
                let result = try update(&values)
                DependencyValues._current = values
                return result
            }

            public struct DateGenerator {
                private var generate: () -> Date
                public init(_ generate: @escaping () -> Date) { self.generate = generate }
                public static func constant(_ now: Date) -> DateGenerator { DateGenerator { now } }
                public func callAsFunction() -> Date { generate() }
                public var now: Date {
                    get { generate() }
                    set { generate = { newValue } }
                }
            }

            public struct UUIDGenerator {
                private let generate: () -> UUID
                public init(_ generate: @escaping () -> UUID) { self.generate = generate }
                public static func constant(_ uuid: UUID) -> UUIDGenerator { UUIDGenerator { uuid } }
                public func callAsFunction() -> UUID { generate() }
                public static var incrementing: UUIDGenerator {
                    var next = 0
                    return UUIDGenerator {
                        next += 1
                        return UUID(uuidString: "00000000-0000-0000-0000-" + String(format: "%012lX", next - 1))!
                    }
                }
            }

            public struct OpenURLEffect {
                private let handler: (URL) async -> Bool
                public init(handler: @escaping (URL) async -> Bool) { self.handler = handler }
                @discardableResult public func callAsFunction(_ url: URL) async -> Bool { await handler(url) }
            }

            public struct ImmediateClock {
                public init() {}
                public func sleep(for duration: Duration, tolerance: Duration? = nil) async throws {}
            }

            public struct _Ticks: AsyncSequence, AsyncIteratorProtocol {
                let clock: Untyped
                let interval: Duration
                public func makeAsyncIterator() -> _Ticks { self }
                public mutating func next() async -> Date? {
                    do { try await clock.sleep(for: interval) } catch { return nil }
                    return Date()
                }
            }

            public extension ContinuousClock {
                func timer(interval: Duration, tolerance: Duration? = nil) -> _Ticks { _Ticks(clock: self, interval: interval) }
            }

            @dynamicMemberLookup public final class LockIsolated<Value> {
                public private(set) var value: Value
                public init(_ value: Value) { self.value = value }
                public subscript(dynamicMember path: Untyped) -> Untyped { value[keyPath: path] }
                public func setValue(_ value: Value) { self.value = value }
                public func withValue(_ operation: (inout Value) throws -> Untyped) rethrows -> Untyped { try operation(&value) }
            }
            """#)

    static let dependenciesMacros: PackageModel = PackageModel(
        name: "DependenciesMacros", landmark: "Macros.swift",
        source: #"""
            public struct Unimplemented: Error {
                let endpoint: String
                public init(_ endpoint: String) { self.endpoint = endpoint }
            }
            """#)

    private static var standardDependencies: String {
        let values: [(name: String, type: String, value: String)] = [
            ("context", "DependencyContext", ".preview"), ("date", "DateGenerator", "DateGenerator { Date() }"),
            ("uuid", "UUIDGenerator", "UUIDGenerator { UUID() }"), ("locale", "Locale", "Locale.current"),
            ("calendar", "Calendar", "Calendar.current"), ("timeZone", "TimeZone", "TimeZone.current"),
            ("continuousClock", "Untyped", "ContinuousClock()"), ("suspendingClock", "Untyped", "ContinuousClock()"),
            ("mainQueue", "Untyped", "DispatchQueue.main"), ("mainRunLoop", "Untyped", "RunLoop.main"),
            ("urlSession", "Untyped", "URLSession.shared"), ("openURL", "OpenURLEffect", "OpenURLEffect { _ in true }"),
            ("notificationCenter", "Untyped", "NotificationCenter.default"),
        ]
        return values.map { name, type, value in
            """
            public var \(name): \(type) {
                get { if let value = overrides["\(name)"] { return value } else { return \(value) } }
                set { overrides["\(name)"] = newValue }
            }
            """
        }.joined(separator: "\n")
    }
}
