// Every head shares one skull, turned a little to the right, so that any hair and features fit it.
// bearing.js then reshapes it for each person.
import { part } from './part.js';

export const SKULL = part(12, 7)`
  ........hbbbbbbh
  .....hbblllllbbbbhh
  ...hbbllllllllbbbbhhs
  ..hbbllllllllllbbbbhhs
  .hhbblllllllllbbbbbbhhs
  .hbbbblllllllbbbbbbbhhs
  hhbbbbbllllbbbbbbbbbbhhs
  hhbbbbbbbbbbbbbbbbbbbhhs
  hhbbbbbbbbbbbbbbbbbbbhhs
  hhbbbbbllllllbbbbbbbbhhs
  hhbbbbbblllllbbbbbbbbhhs
  hhbbbbbbbbbbbbbbbbbbbhhs
  hhhbbbbbbbbbbbbbbbbbbhhs
  hhhbbbhhhhhbbbbhhhhhhhhs
  hhhbbbbbbbhbbbbhhbbbbhhs
  hhhbbbbbbbbbbbbhbbbbbbhs
  hhhbbbbbbbbbbbbhbbbbbbhs
  hhhbbbbbbbbbbbbbbbbbbbhs
  hhhbbbbbbbbbbbbbbbbbbbhs`;

export const EAR = part(10, 22)`
  .bb
  blhs
  bhss
  bhsh
  .bhh
  .hbh
  ..hs`;

export const JAWS = {
  oval: part(12, 26)`
    .hhbblllbbbbbbbbbbbbbhhs
    .hhbbbllbbbbbbbbbbbbbhhs
    .shhbbbbbbbbbbbbbbbbbhhs
    ..hhbbbbbbbbbbbbbbbbbhs
    ..shhbbbbbbbbbbbbbbbhhs
    ...shhbbbbbbbbbbbbbbhhs
    ...shhbbbbbbbbbbbbbhhs
    ....shhbbbbbbbbbbbbhhs
    .....sshhbbbbbbbbbhhs
    .......shhbbbbbbbhhs
    .........shbbllbhhs
    ...........shhhhss`,
  heart: part(12, 26)`
    .hhbblllbbbbbbbbbbbbbbhs
    .hhbbbllbbbbbbbbbbbbbhhs
    ..hhbbbbbbbbbbbbbbbbbhs
    ..shbbbbbbbbbbbbbbbbbhs
    ...shbbbbbbbbbbbbbbbhhs
    ....shbbbbbbbbbbbbbbhs
    .....shbbbbbbbbbbbbhs
    ......shhbbbbbbbbbhs
    ........shbbbbbbbhs
    ..........shbbbbhs
    ............shhhs`,
  soft: part(12, 26)`
    .hhbblllbbbbbbbbbbbbbbhs
    .hhbbbllbbbbbbbbbbbbbbhs
    .shbbbbbbbbbbbbbbbbbbbhs
    ..hhbbbbbbbbbbbbbbbbbhhs
    ..shbbbbbbbbbbbbbbbbbhs
    ...shbbbbbbbbbbbbbbbbhs
    ....shbbbbbbbbbbbbbbhs
    .....shhbbbbbbbbbbbhs
    .......shhbbbbbbbhhs
    .........shhbbbbhss
    ...........sshhss`,
  round: part(12, 26)`
    hhhbblllbbbbbbbbbbbbbbhs
    hhbbbllllbbbbbbbbbbbbbhs
    shbbbbllbbbbbbbbbbbbbbhs
    .hhbbbbbbbbbbbbbbbbbbbhs
    .shbbbbbbbbbbbbbbbbbbhhs
    ..shbbbbbbbbbbbbbbbbbhs
    ..shhbbbbbbbbbbbbbbbhhs
    ...shhbbbbbbbbbbbbbhhs
    .....shhbbbbbbbbbbhhs
    .......shhhbbllbhhss
    ..........sshhhhss`,
  square: part(12, 26)`
    .hhbblllbbbbbbbbbbbbbhhs
    .hhbbbllbbbbbbbbbbbbbhhs
    .hhhbbbbbbbbbbbbbbbbhhhs
    .shhhbbbbbbbbbbbbbbbhhss
    .shhhhbbbbbbbbbbbbbbhhss
    .shhhhbbbbbbbbbbbbbbhhss
    .shhhhbbbbbbbbbbbbbbhhss
    ..shhhbbbbbbbbbbbbbbhhs
    ...shhhbbbbbbbbbbbbhhss
    ....sshhbbbbbbbbbbbhss
    ......shhbblllbbbbhss
    ........shbbbbhbbhss
    .........sshhhhhhss`,
  long: part(12, 26)`
    .hhblllbbbbbbbbbbbbbbhhs
    .hhhbbbbbbbbbbbbbbbbhhss
    .shhhhbbbbbbbbbbbbbhhhs
    ..shshhbbbbbbbbbbbbhhss
    ..shhshbbbbbbbbbbbbhhss
    ..shhhhbbbbbbbbbbbbhhss
    ...shhhbbbbbbbbbbbbhhs
    ...shhhbbbbbbbbbbbbhhs
    ....shhhbbbbbbbbbbhhss
    .....shhbbbbbbbbbbhhs
    ......sshhbbbbbbbhhs
    ........shhblllbbhss
    ..........shbbbbhss
    ...........sshhsss`,
  heavy: part(12, 26)`
    hhhbblllbbbbbbbbbbbbbhhs
    hhbbbllllbbbbbbbbbbbbbhs
    shhbbbllbbbbbbbbbbbbbbhhs
    shhhbbbbbbbbbbbbbbbbbbhhs
    shhhbbbbbbbbbbbbbbbbbhhss
    .shhhbbbbbbbbbbbbbbbbhhss
    .shhhbbbbbbbbbbbbbbbbhhs
    .shhhhbbbbbbbbbbbbbbhhss
    ..shhhhbbbbbbbbbbbbbhhss
    ...sshhhbbbbbbbbbbbhhss
    .....sshhhbblllbbhhhss
    .......sshhhbbbbhhsss
    .........sssshhssss`,
};

export const NECKS = {
  slim: part(15, 33)`
    ....ssssssssss
    ....ssssssssss
    ....hsssssssss
    ....hhssssssss
    ....hhhsssssss
    ....bhhhssssss
    ....bbhhhhssss
    ...bbbbhhhhhhss
    .bbbbbbbbbhhhhhhs
    bllbbbbbbbbbhhhhhs
    bbbhhhbbbbbhhhhhhs
    bbbbbbhhbhhbbbhhhs
    bbbbbbbbbbbbbhhhhs
    bbbbbbbbbbbbhhhhhs
    bbbbbbbbbbbbhhhhhs`,
  thick: part(15, 33)`
    .ssssssssssssss
    .ssssssssssssss
    .hssssssssssssss
    .hhsssssssssssss
    .hhhssssssssssss
    .bhhhsssssssssss
    .bbhhhssssssssss
    bbbbhhhssssssshss
    bbbbbhhhhssshhhhss
    bllbbbhbbhhhhhhhhs
    bbbhhbbhbbbhhhhhhs
    bbbbbhhhbhhhhbhhhs
    bbbbbbbbbbbbbhhhhs
    bbbbbbbbbbbbhhhhhs
    bbbbbbbbbbbbhhhhhs`,
};
