import ReflowInterpreter
import ReflowPackages

extension Vocabulary {
    /// What the models of packages need of the library.
    mutating func declarePackages() {
        library.declarePackageSupport()
        library.extend("View") { type in
            type.method("_guessing(_ message: String?)") { call in
                guard let message = call.value()?.asString else { return call.receiver }
                let effect = Effect.whole { content, scope in
                    scope.warn(.guessedSize, message, advice: "give it a .frame")
                    return try scope.expandContent(content)
                }
                return Value(ModifiedView(call.receiver, effect, at: call.site))
            }
        }
    }
}
