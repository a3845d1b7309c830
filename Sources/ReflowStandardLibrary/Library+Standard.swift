import ReflowInterpreter

extension Library {
    /// Swift's standard library.
    package static let standard: Library = {
        var library = Library()
        library.addProtocols()
        library.addHashing()
        library.addEnumProtocols()
        library.addBool()
        library.addOptional()
        library.addResult()
        library.addMirror()
        library.addNumberProtocols()
        library.addIntegers()
        library.addFloatingPoint()
        library.addMath()
        library.addSequences()
        library.addGenerators()
        library.addCollections()
        library.addArrays()
        library.addRanges()
        library.addDictionary()
        library.addSet()
        library.addOptionSet()
        library.addStrings()
        library.addCharacters()
        library.addFunctions()
        return library
    }()

    /// Each protocol is written as `Name<Associated>: Inherited, …`.
    mutating func defineProtocols(_ declarations: String...) {
        for declaration in declarations {
            let halves: [Substring] = declaration.split(separator: ":")
            let words: [[Symbol]] = halves.map { $0.split { "<>, ".contains($0) }.map { Symbol(String($0)) } }
            define(
                words[0][0], conformances: Array(words.dropFirst().joined()), generics: Array(words[0].dropFirst()),
                isProtocol: true)
        }
    }
}
