import ReflowInterpreter

package struct ResultValue: NativeCase {
    package static let typeName: Symbol = "Result"

    package let isSuccess: Bool
    package let value: Value

    package init(isSuccess: Bool, value: Value) {
        self.isSuccess = isSuccess
        self.value = value
    }

    package var caseName: Symbol { isSuccess ? "success" : "failure" }
    package var payload: [Value] { [value] }
    package var nativeDescription: String { "\(caseName)(\(value.summary))" }

    package func isSame(as other: any NativeValue) -> Bool {
        guard let other = other as? ResultValue else { return false }
        return isSuccess == other.isSuccess && value.isSame(as: other.value)
    }
}

extension Library {
    mutating func addResult() {
        define(ResultValue.typeName, conformances: ["Hashable"], generics: ["Success", "Failure"]) { type in
            type.staticMethod("success(_ value: Success) -> Self; failure(_ error: Failure) -> Self", cost: .constant) {
                call in
                let isSuccess: Bool = call.name == "success"
                var value: Value = try call.requiredValue()
                if case .type(.generic(_, let types)) = call.receiver, types.count == 2 {
                    value = try call.interpreter.coerce(value, to: types[isSuccess ? 0 : 1])
                }
                return ResultValue(isSuccess: isSuccess, value: value).asValue
            }
            type.initializer("init(catching: () throws -> Success)") { call in
                let body: Function = try call.requiredClosure("catching")
                do {
                    return ResultValue(isSuccess: true, value: try call.interpreter.invoke(body)).asValue
                } catch let error as ThrownError {
                    return ResultValue(isSuccess: false, value: error.value).asValue
                }
            }
            type.method("get() -> Success") { call in
                let result: ResultValue = try call.this()
                guard result.isSuccess else { throw ThrownError(value: result.value, position: call.position) }
                return result.value
            }
            type.operation("== (left: Self, right: Self) -> Bool") { call in
                let (left, right): (ResultValue, ResultValue) = (try call.required(), try call.required())
                return .bool(try left.isSuccess == right.isSuccess && call.interpreter.equals(left.value, right.value))
            }
            let transforms: [(declaration: String, onSuccess: Bool, wraps: Bool)] = [
                ("map<T>(_ transform: (Success) -> T) -> Result<T, Failure>", true, true),
                ("flatMap<T>(_ transform: (Success) -> Result<T, Failure>) -> Result<T, Failure>", true, false),
                ("mapError<E>(_ transform: (Failure) -> E) -> Result<Success, E>", false, true),
                ("flatMapError<E>(_ transform: (Failure) -> Result<Success, E>) -> Result<Success, E>", false, false),
            ]
            for (declaration, onSuccess, wraps) in transforms {
                type.method(declaration) { call in
                    let (result, transform): (ResultValue, Function) = (try call.this(), try call.requiredClosure())
                    guard result.isSuccess == onSuccess else { return call.receiver }
                    let value: Value = try call.interpreter.invoke(transform, with: result.value)
                    if wraps { return ResultValue(isSuccess: onSuccess, value: value).asValue }
                    return try ResultValue.convert(value, in: call.interpreter)?.asValue ?? value
                }
            }
        }
    }
}
