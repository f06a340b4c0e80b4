# cmake -DDATA=folder -DMODE=name -DNAMESPACE=name -DOUTPUT=file.cpp -P embed_data.cmake
# Writes builtInFiles(), which holds the text of every JSON file in the folder, less its indentation.
file(GLOB names RELATIVE ${DATA} ${DATA}/*.json)
file(WRITE ${OUTPUT} "#include \"${MODE}/content/load.h\"\n\n${NAMESPACE}::DataFiles ${NAMESPACE}::builtInFiles() {\n  return {\n")
foreach(name IN LISTS names)
  file(READ ${DATA}/${name} text)
  string(REGEX REPLACE "\n *" "" text "${text}")
  file(APPEND ${OUTPUT} "    {\"${name}\", R\"json(${text})json\"},\n")
endforeach()
file(APPEND ${OUTPUT} "  };\n}\n")
