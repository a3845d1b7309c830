extension Lesson {
    static let dynamicType: Lesson = Lesson(
        name: "dynamic-type",
        text: #"""
            # Dynamic Type triples your text
            #
            # There are twelve type sizes. Body text is 17 points at `large`, and 53 at
            # `ax5`. A font given in points does not follow; a `@ScaledMetric` does.
            swift
            struct Sizes: View {
                @ScaledMetric private var side = 40.0
                var body: some View {
                    HStack {
                        Text("Body")
                        Text("Fixed").font(.system(size: 17))
                        Color.teal.frame(width: side, height: side).id("swatch")
                    }
                }
            }
            end
            ask "At ax3, which of the three grow?"
            type ax3
            # `audit` tries every type size on every device, so that you need not.
            audit

            exercise
            # The notice is fine at the size its author uses, and cut off for anyone who
            # needs larger type. Let it grow, and keep it at least 60 tall.
            swift
            struct ContentView: View {
                var body: some View {
                    Text("Gate closes at 14:20")
                        .padding(8)
                        .frame(maxWidth: .infinity)
                        .frame(height: 60)
                        .background(.yellow)
                        .id("notice")
                }
            }
            end
            check "Nothing is cut at any size"
            across type
            across width 320 402
            expect no truncation
            expect no overflow
            expect height notice >= 60
            check "The text really grows"
            type ax5
            expect height notice > 100
            hint "Try `type ax5`, then `why Gate`. How much height is the text offered?"
            hint "Make the height a floor: `minHeight`."
            solution
            # Around text, a length is best a minimum.
            swift
            struct ContentView: View {
                var body: some View {
                    Text("Gate closes at 14:20")
                        .padding(8)
                        .frame(maxWidth: .infinity, minHeight: 60)
                        .background(.yellow)
                        .id("notice")
                }
            }
            end

            """#)
}
