ruleDirs: [rules]
languageGlobs:
  cpp: ["*.h"]
