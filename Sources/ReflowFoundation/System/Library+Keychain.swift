import ReflowInterpreter

extension Library {
    /// The Security framework's keychain, which is empty.
    mutating func addKeychain() {
        let keys: String = """
            Class ClassGenericPassword ClassInternetPassword MatchLimit MatchLimitOne MatchLimitAll ReturnData
            ReturnAttributes ValueData AttrAccount AttrService AttrServer AttrLabel AttrAccessGroup AttrAccessible
            AttrSynchronizable AttrSynchronizableAny AttrAccessibleAfterFirstUnlock AttrAccessibleWhenUnlocked
            """
        for key in keys.split(whereSeparator: \.isWhitespace) {
            constant(Symbol("kSec" + key)) { _ in .string(String(key)) }
        }
        let (success, notFound) = (Value.sized(0, .int32), Value.sized(-25300, .int32))
        constant("errSecSuccess") { _ in success }
        constant("noErr") { _ in success }
        constant("errSecItemNotFound") { _ in notFound }
        constant("errSecDuplicateItem") { _ in .sized(-25299, .int32) }
        function("SecItemCopyMatching(_ _: Any, _ _: Any?); SecItemUpdate(_ _: Any, _ _: Any); SecItemDelete(_ _: Any)")
        { _ in notFound }
        function("SecItemAdd(_ _: Any, _ _: Any?)") { call in
            call.interpreter.warn("the keychain keeps nothing here, so what SecItemAdd adds will not be found")
            return success
        }
    }
}
