"""Common names, as `folded` spells them. They are evidence of which word or column is which.

A model wrote these lists. A name need not be here to be read: with too few known, the teacher is
asked. A name that is common both ways is in both.
"""

_GIVEN = """
    aaliyah aarav aaron abby abdul abdullah abel abigail abril ada adaeze adam addison adele aditi
    aditya adrian adriana agnes agustin agustina ahmad ahmed aidan aiden aiko aimee aina ainara
    ainhoa aisha aitana aitor akira al alan alana alba albert alberto albie aleena alejandra
    alejandro aleksander alessandro alex alexa alexander alexandra alexandria alexis alfie alfonso
    alfred alfredo ali alice alicia alina alisha alison aliyah allison alma alonso alvaro alyssa
    amal amalia amanda amara amaya amber amelia amelie amina amir amira amy ana ananya anaya anders
    andre andrea andres andrew andy angel angela angelica anika anita ann anna annabel annabelle
    anne annie anthony anton antonella antonia antonio anya aoife april archie aria ariadna ariana
    arianna ariel arjun arlo arnau arthur arturo arya asha asher ashley asier astrid athena aubrey
    audrey aurora austin autumn ava avery axel ayaan ayesha ayla aylin bailey barbara bartek
    bautista bea beatrice beatriz becky belen bella ben benicio benjamin berta beth bethany betty
    bianca bilal bill billy blake blanca bob bobby bonnie brandon brenda brian brianna brooke
    brooklyn bruno bryan caitlin caleb callum cameron camila camille candela cara carl carla carlos
    carlota carmen carol carolina caroline carter casey catalina catherine cecilia celia cesar
    charles charlie charlotte chelsea chiara chidi chloe chris christian christina christopher cian
    ciara claire clara claudia cleo cody cole colin connor conor cooper cora cristian cristina
    cristobal cruz cy daisy dalia damian dan dana daniel daniela danielle danny dante daphne darcy
    daria dario david dean deborah declan dee delilah denis dennis dev dexter diana diego dina diya
    dmitri dolores dominic dora dulce dylan ed eddie eden edgar edie edith eduardo edward efe eilidh
    eleanor elena eli elia eliana elias elif elijah elisa elise eliza elizabeth ella ellen ellie
    elliot elliott ellis eloise elsa elsie emeka emil emile emilia emiliano emilio emily emma
    emmanuel enrique enzo eric erica erik erika erin ernesto esme esperanza esteban esther ethan eva
    evan eve evelyn evie ewan ezra fabian facundo faith farah fatima faye federico felipe felix
    fernanda fernando filip finlay finley finn fiona flo flora florence florencia frances francesca
    francis francisca francisco frank frankie fred freddie frederick freya frida gabriel gabriela
    gabriella gael gemma george georgia gerardo gianna gloria gonzalo grace gracie graham grant
    greta guadalupe guillermo gus gustavo gwen hafsa hailey hal hallie hamza hana hanna hannah
    harley harper harriet harrison harry haruto harvey hasan hassan hattie hazel hector heidi helen
    helena henry hiro holly hope hudson hugh hugo hunter hussein ian ibrahim ida idris ignacio iker
    ilyas imani imogen imran ines ingrid irene iris isaac isabel isabella isabelle isaiah ishaan
    isla ismael ismail isobel israel itzel ivan ivy izan jack jackson jacob jade jaime jake jakub
    jamal james jamie jan jana jane janet jasmine jason jasper javier jaxon jay jayden jean jennifer
    jenny jeremiah jeremy jesse jessica jesus jill jim jimena jimmy jo joan joanna joaquin joe joel
    john jon jonah jonas jonathan jordan jordi jorge jose josefa josefina joseph josephine josh
    joshua josiah josie josue joy juan juana jude judith julia julian juliana julie julieta julio
    jun june justin kacper kai karen karim karina karla kate katherine katie kayla keira kelly ken
    kenji kennedy kevin khadija khalid kian kiara kieran kim kit kofi kwame kyle laia lana lara
    laura lauren lautaro layla lea leah lee leila leire lena leo leon leonardo leonor leticia levi
    lewis lexi leyla lia liam lila lilian liliana lillian lilly lily lina linda lisa liv lloyd logan
    lola lorena lorenzo lottie louie louis louisa louise luca lucas lucia luciana luciano lucy luis
    luisa luka lukas luke luna luz lydia lyla mabel maddie madeleine madeline madison mae maeve
    magdalena maggie maia maisie maite maja malak malik manuel manuela mar mara marc marcela marcelo
    marco marcos marcus margaret margarita margot maria mariam mariana marie marina mario marisol
    mark marshall marta martha martin martina mary maryam mason mateo matias matilda matt matteo
    matthew mauricio max maximiliano maximo maya meg megan mehmet mei melanie melissa mercedes mia
    micah michael michelle miguel mike mila milagros miles millie milo mina mira miranda miriam
    mitchell mohamed mohammad mohammed molly monica morgan muhammad musa mustafa mya myles nadia
    naia nancy naomi natalia natalie natasha nathan nathaniel ned neil nell nelson nerea nia niall
    niamh nicholas nick nico nicolas nicole nikhil nil nina noa noah noel noelia noor nora norah
    nour nuria oisin ola olga olive oliver olivia ollie olu omar oona oriol orla oscar otis otto
    owen pablo paige paloma pam paola parker patricia patrick pau paul paula paulina pedro penelope
    penny perry pete peter philip phoebe pia pilar piotr piper pippa pol polly poppy priya quinn
    rachel rafael rahul raj ramon rania raphael raquel raul ravi ray rayan rebeca rebecca reggie
    regina renata reuben rhys ricardo richard riley rita riya rob robert roberto robin rocio rodrigo
    rohan roman ronnie rory rosa rosario rose rosie ross rowan roy ruben ruby russell ruth ryan
    sadie safa sakura sally salma salvador sam samantha samir samira samuel sana sandra santiago
    santino saoirse sara sarah sasha saul savannah scarlett scott sean sebastian selena sergio seth
    sienna silvia simon simone siobhan skye sofia sol sonia sonny sophia sophie stanley stella
    stephanie stephen steve steven stewart sue summer susan susana sven tadeo talia tamara tania
    tara tariq taylor ted teddy teo teresa tess tessa thea theo theodore thiago thomas tia tilly tim
    timothy tina tobias toby tom tomas tommy tony triana tristan tyler uma umar una unai uri ursula
    valentin valentina valeria vanessa vera veronica vicente victor victoria vihaan vincent viola
    violet violeta vivian walter wei wendy will william willow wilson wren wyatt xavier ximena xin
    yago yara yasmin yolanda yousef youssef yuki yuna yusuf zac zach zachary zahra zain zainab zak
    zane zara zayn zeynep zoe zoey zofia zuri
"""
_SURNAMES = """
    abbott acosta adams aguilar aguirre ahmad ahmed alexander ali allen alonso alvarez anderson
    arias arthur austin bailey baker barnes begum bell bello benitez bennett blake blanco brooks
    brown butler cabrera calvo cameron campbell campos cano carr carrasco carter castillo castro
    chan chang chapman charles chavez chen cheng choi clark clarke cohen cole collins contreras cook
    cooper cortes cox cruz das davies davis day dean delgado diaz diez dominguez duran edwards
    elliott ellis espinoza evans fernandez ferrer fisher flores foster fox francis frank fuentes
    gallego garcia garrido george gibson gil gimenez gomez gonzalez graham grant gray green
    griffiths guerrero gupta gutierrez guzman hall hamilton harper harris harrison harvey hassan
    hayes henry hernandez herrera hill ho holmes hope howard hsu huang hudson hughes hunt hunter
    hussain hussein ibrahim iglesias jackson james jenkins jimenez johnson jones jordan joseph
    juarez kaur kelly kennedy khan kim king knight kowalski kumar lam le lee leon lewis li lim lin
    liu lloyd logan lopez lorenzo lozano lu lucas luna marin marquez marshall martin martinez mason
    medina mendez mendoza miles miller mills miranda mitchell mohamed mohammed molina montero moore
    mora morales moreno morgan morris muller munoz murphy murray navarro neil nelson ng nguyen nowak
    nunez obrien oconnor okafor oliver oneil oneill ortega ortiz owen palmer park parker pascual
    patel paul pena perez perry peterson pham phillips powell price prieto quispe rahman ramirez
    ramos ray reed reid reyes richards richardson riley rios rivera roberts robertson robinson
    rodriguez rogers rojas roman romero rose ross rossi roy rubio ruiz russell ryan salazar sanchez
    sanders santana santiago santos sanz sato schmidt scott serrano shah sharma shaw silva simpson
    singh smith soto stanley stevens stewart suarez sullivan suzuki tan tanaka taylor thomas
    thompson torres tran turner tyler vargas vasquez vazquez vega vicente vidal walker walsh wang
    ward watson webb white wilkinson williams wilson wong wood wright wu yang young zhang zhao zhou
"""
GIVEN, SURNAMES = frozenset(_GIVEN.split()), frozenset(_SURNAMES.split())
HAN_DOUBLE_SURNAMES = ("歐陽", "司馬", "司徒", "上官", "諸葛", "張簡", "范姜", "欧阳")
HAN_SURNAMES = frozenset(
    "陳林黃張李王吳劉蔡楊許鄭謝洪郭邱曾廖賴徐周葉蘇莊呂江何蕭羅高潘簡朱鍾游彭詹胡施沈余盧梁趙"
    "顏柯翁魏孫戴范方宋鄧杜傅侯曹薛丁卓阮馬董温溫唐藍石蔣古紀姚連馮歐程湯黄田康姜白汪鄒尤巫鐘"
    "黎涂龔嚴韓袁金童陸夏柳凃邵錢伍倪于譚駱熊任甘秦顧毛章史官萬俞雷粘饒闕凌崔尹孔辛武辜陶段龍"
    "韋葛池孟褚殷麥賀賈莫管關包丘梅華利裴樊房佘左魯鮑郝穆塗邢蒲谷閻練盛鄔耿聶符申祝繆解曲岳齊"
    "舒喬畢翟牛司易商岑區陈张刘杨赵吴孙郑谢许罗邓叶苏吕卢萧钟蒋韩冯谭陆贾邹顾龙万钱汤赖庄严欧"
)
