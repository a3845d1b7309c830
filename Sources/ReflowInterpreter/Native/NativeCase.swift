/// A host value that patterns match as an enum case with a payload: `case .success(let image)`.
package protocol NativeCase: NativeValue {
    var caseName: Symbol { get }
    var payload: [Value] { get }
}
