/// Names that evaluation meets too often to hash each time.
extension Symbol {
    static let initializer: Symbol = "init"
    static let subscripting: Symbol = "subscript"
    static let selfValue: Symbol = "self"
    static let selfType: Symbol = "Self"
    static let wrappedValue: Symbol = "wrappedValue"
    static let projectedValue: Symbol = "projectedValue"
    static let callAsFunction: Symbol = "callAsFunction"
    static let dynamicMember: Symbol = "dynamicMember"
    /// The step of a path that force-unwraps.
    static let forceUnwrap: Symbol = "!"
    static let noneCase: Symbol = "none"
    static let someCase: Symbol = "some"
    static let equal: Symbol = "=="
    static let less: Symbol = "<"
    static let intType: Symbol = "Int"
    static let doubleType: Symbol = "Double"
    static let stringType: Symbol = "String"
    static let floatType: Symbol = "Float"
    static let characterType: Symbol = "Character"
    static let substringType: Symbol = "Substring"
    static let sliceType: Symbol = "ArraySlice"
    static let boolType: Symbol = "Bool"
    static let arrayType: Symbol = "Array"
    static let dictionaryType: Symbol = "Dictionary"
    static let setType: Symbol = "Set"
    static let optionalType: Symbol = "Optional"
    static let contentsOf: Symbol = "contentsOf"
    /// The methods that put an element into a collection.
    static let addingMethods: [Symbol] = ["append", "insert", "updateValue"]
    static let viewBuilder: Symbol = "ViewBuilder"
    static let anyType: Symbol = "Any"
    /// The library type of a view builder's result, which a host may make conform to its protocols.
    static let builtType: Symbol = "TupleView"

    var isCapitalized: Bool { text.utf8.first.map { $0 >= 65 && $0 <= 90 } ?? false }
}
