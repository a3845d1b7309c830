/// The small packages that the Composable Architecture passes on.
extension PackageModel {
    static let casePaths: PackageModel = PackageModel(
        name: "CasePaths", landmark: "CasePathable.swift",
        source: #"""
            public protocol CasePathable {}

            public extension CasePathable {
                func `is`(_ path: Untyped) -> Bool { _Path.read(path, of: self) != nil }
                subscript(case path: Untyped) -> Untyped? { _Path.read(path, of: self) }
                subscript(dynamicMember path: Untyped) -> Untyped? { _Path.read(path, of: self) }
            }

            /// Follows a key path whose steps may be an enum's cases.
            public enum _Path {
                public static func read(_ path: Untyped, of root: Untyped) -> Untyped? {
                    guard let steps = _Model.steps(path) else { return path(root) }
                    return read(steps: steps, of: root)
                }

                public static func read(steps: [Untyped], of root: Untyped?) -> Untyped? {
                    guard let root else { return nil }
                    guard let step = steps.first else { return root }
                    let rest = Array(steps.dropFirst())
                    guard isCase(step, of: root) else { return read(steps: rest, of: root[keyPath: step]) }
                    guard _Model.caseName(root) == _Model.name(step) else { return nil }
                    return read(steps: rest, of: _Model.payload(root).first ?? true)
                }

                /// The root with a new value at the end of the steps.
                public static func writing(_ value: Untyped, steps: [Untyped], of root: Untyped) -> Untyped {
                    guard let step = steps.first else { return value }
                    guard let old = read(steps: [step], of: root) else { return root }
                    let new = writing(value, steps: Array(steps.dropFirst()), of: old)
                    if isCase(step, of: root) { return _Model.makeCase(_Model.name(step), [new], like: root) }
                    var root = root
                    root[keyPath: step] = new
                    return root
                }

                public static func isCase(_ step: Untyped, of root: Untyped) -> Bool {
                    _Model.caseName(root) != nil && !_Model.declares(_Model.name(step), on: root)
                }
            }
            """#)

    /// An identified array is an array here, so it does not refuse a second element with the same id.
    static let identifiedCollections: PackageModel = PackageModel(
        name: "IdentifiedCollections", landmark: "IdentifiedArray.swift",
        source: #"""
            public typealias IdentifiedArrayOf<Element> = Array<Element>
            public typealias IdentifiedArray<ID, Element> = Array<Element>

            public extension Array {
                init(uniqueElements: Untyped) { self = uniqueElements.map { $0 } }
                var ids: [Untyped] { map { $0.id } }
                var elements: [Element] { self }
                func index(id: Untyped) -> Int? { firstIndex { $0.id == id } }

                subscript(id id: Untyped) -> Element? {
                    get { first { $0.id == id } }
                    set {
                        guard let newValue else { return removeAll { $0.id == id } }
                        if let place = index(id: id) { self[place] = newValue } else { append(newValue) }
                    }
                }

                @discardableResult mutating func remove(id: Untyped) -> Element? { index(id: id).map { remove(at: $0) } }
                mutating func updateOrAppend(_ element: Element) { self[id: element.id] = element }
            }
            """#)

    /// Every kind of storage starts empty, and lasts as long as the layout session.
    static let sharing: PackageModel = PackageModel(
        name: "Sharing", landmark: "SharedReader.swift",
        source: #"""
            import IdentifiedCollections

            public struct SharedKey {
                public typealias Default = SharedKey
                var name: String
                var fallback: Untyped?

                public static func inMemory(_ key: String) -> SharedKey { SharedKey(name: "memory " + key) }
                public static func appStorage(_ key: String, store: Untyped? = nil) -> SharedKey { SharedKey(name: "defaults " + key) }
                public static func fileStorage(_ url: URL) -> SharedKey { SharedKey(name: "file \(url)") }
                public static subscript(key: SharedKey, default value: Untyped) -> SharedKey {
                    SharedKey(name: key.name, fallback: value)
                }
            }

            public typealias SharedReaderKey = SharedKey
            public typealias InMemoryKey<Value> = SharedKey
            public typealias AppStorageKey<Value> = SharedKey
            public typealias FileStorageKey<Value> = SharedKey
            public typealias SharedReader<Value> = Shared<Value>

            @Observable final class SharedBox {
                static var all: [String: SharedBox] = [:]
                var value: Untyped
                init(_ value: Untyped) { self.value = value }
            }

            @propertyWrapper @dynamicMemberLookup public struct Shared<Value>: Equatable, Identifiable, Sequence {
                private var box: SharedBox
                private var path: [Untyped] = []

                public init(value: Value) { box = SharedBox(value) }
                /// A memberwise initializer takes the `Shared` itself.
                public init(wrappedValue: Untyped) { self = wrappedValue is Shared ? wrappedValue : Shared(value: wrappedValue) }
                public init(projectedValue: Shared) { self = projectedValue }
                public init(_ key: SharedKey) { self.init(wrappedValue: key.fallback, key) }

                public init(wrappedValue: Value, _ key: SharedKey) {
                    let fresh = SharedBox(wrappedValue)
                    box = _Model.unobserved {
                        if SharedBox.all[key.name] == nil { SharedBox.all[key.name] = fresh }
                        return SharedBox.all[key.name]!
                    }
                }

                public init?(_ optional: Shared) {
                    if optional.wrappedValue == nil { return nil }
                    self = optional
                }

                public var wrappedValue: Value { path.reduce(box.value) { $0[keyPath: $1] } }
                public var id: Untyped { wrappedValue.id }
                public var projectedValue: Shared {
                    get { self }
                    set { self = newValue }
                }

                public subscript(dynamicMember step: Untyped) -> Untyped { appending(step) }
                public subscript(id id: Untyped) -> Untyped { appending(\.[id: id]) }
                public func makeIterator() -> Untyped { wrappedValue.map { self[id: $0.id] }.makeIterator() }
                public static func == (left: Shared, right: Shared) -> Bool { left.wrappedValue == right.wrappedValue }

                @discardableResult public func withLock(_ operation: (inout Value) throws -> Untyped) rethrows -> Untyped {
                    var value = wrappedValue
                    let result = try operation(&value)
                    box.value = writing(value, along: path, of: box.value)
                    return result
                }

                private func appending(_ step: Untyped) -> Untyped { SharedPart(box: box, path: path + [step]).shared }

                fileprivate init(box: SharedBox, path: [Untyped]) {
                    self.box = box
                    self.path = path
                }

                private func writing(_ value: Untyped, along steps: [Untyped], of root: Untyped) -> Untyped {
                    guard let step = steps.first else { return value }
                    var root = root
                    root[keyPath: step] = writing(value, along: Array(steps.dropFirst()), of: root[keyPath: step])
                    return root
                }
            }

            /// Makes a `Shared` of another type of value than the one that asks for it.
            struct SharedPart {
                let box: SharedBox
                let path: [Untyped]
                var shared: Untyped { Shared<Untyped>(box: box, path: path) }
            }

            public extension Binding {
                init(_ shared: Shared<Value>) {
                    self.init(get: { shared.wrappedValue }, set: { new in shared.withLock { $0 = new } })
                }
            }
            """#)
}
