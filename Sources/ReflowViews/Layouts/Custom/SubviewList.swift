import ReflowInterpreter
import ReflowLayout

/// `LayoutSubviews`. A part of it is one too, and counts from zero.
struct SubviewList: NativeValue, Equatable {
    static let typeName: Symbol = "LayoutSubviews"

    let proxies: [SubviewProxy]
    let direction: LayoutDirection

    static func adapt(_ value: Value, in interpreter: Interpreter) throws -> SubviewList? {
        try interpreter.convert(value, to: [SubviewProxy].self).map {
            SubviewList(proxies: $0, direction: .leftToRight)
        }
    }

    var nativeDescription: String { "\(proxies.count) subviews" }

    static func define(_ type: inout NativeMembers) {
        type.elements { try $0.this(SubviewList.self).proxies.map(\.asValue) }
        type.field("layoutDirection: LayoutDirection", \SubviewList.direction)
        type.field("count: Int", \SubviewList.proxies.count)
        type.field("startIndex: Int", \SubviewList.proxies.startIndex)
        type.field("endIndex: Int", \SubviewList.proxies.endIndex)
        type.field("indices: Range<Int>", \SubviewList.proxies.indices)
        type.subscripting("subscript(position: Int)") { call in
            let list: SubviewList = try call.this()
            func proxy(at index: Int) throws -> SubviewProxy {
                guard list.proxies.indices.contains(index) else {
                    throw call.interpreter.trap("index \(index) is out of range for \(list.nativeDescription)")
                }
                return list.proxies[index]
            }
            if let index: Int = try call.optional() { return try proxy(at: index).asValue }
            return Value(SubviewList(proxies: try list.indices(&call).map(proxy), direction: list.direction))
        }
    }

    /// Takes a range, or a sequence of indices. A range is cut off one past each end, which is enough to be refused.
    private func indices(_ call: inout Call) throws -> [Int] {
        guard let range: ValueRange = try call.optional() else { return try call.sequence().compactMap(\.asInt) }
        let lower = min(max(-1, range.lower?.asInt ?? 0), proxies.count + 1)
        let upper = range.upper?.asInt.map { min($0, proxies.count + 1) + (range.isClosed ? 1 : 0) } ?? proxies.count
        return Array(lower..<max(lower, upper))
    }
}
